import * as z from "zod";
import { Name, PositiveDuration } from "./fields.ts";
import { LIMITS } from "./limits.ts";
import { closedObject } from "./validation.ts";

const SECRET_REFERENCE = /^\{\{\s*secrets\.([A-Za-z_][\w-]*)\s*\}\}$/;

/** The secret that a channel's credential names, if it is not given in clear. */
export const secretNamedBy = (credential: string) => SECRET_REFERENCE.exec(credential)?.[1];

// Its messages never quote the value.
const Credential = z
  .string({ error: "Give it as text." })
  .min(1)
  .max(LIMITS.secretLength)
  .refine((text) => !/\{\{\s*(secrets|vars)\b/.test(text) || secretNamedBy(text) !== undefined, {
    error: "This is no template. Give the value itself, or nothing but {{ secrets.NAME }}.",
  })
  .describe("{{ secrets.NAME }}, or the value, which is then stored as a secret and never read back.");

const isWebAddress = (text: string) => /^https?:\/\/\S+$/i.test(text) && URL.canParse(text);

export const SecretUrl = Credential.refine((text) => isWebAddress(text) || secretNamedBy(text) !== undefined, {
  error: "Write it as https://example.com/path, or as {{ secrets.NAME }}.",
  when: ({ issues }) => issues.length === 0,
});

export const MailAddress = z
  .string()
  .max(320)
  .regex(/^[^\s\p{Cc}@<>,;"]+(@[^\s\p{Cc}@<>,;"]+)?$/u, "Write one address, as ops@example.com.");

const Recipients = z.array(MailAddress).min(1).max(100);

const WebhookChannel = closedObject({
  name: Name,
  type: z.literal("webhook"),
  url: SecretUrl,
  authHeader: z
    .string()
    .regex(/^[\w-]{1,100}$/, "A header's name has letters, digits and dashes.")
    .optional()
    .describe("The header that carries authValue. Default: Authorization."),
  authValue: Credential.optional(),
});

const SlackChannel = closedObject({ name: Name, type: z.literal("slack"), url: SecretUrl });

const SmtpChannel = closedObject({
  name: Name,
  type: z.literal("smtp"),
  host: z.string().regex(/^[\w.:-]{1,253}$/, "Give a host's name or address, without a scheme."),
  port: z.int().min(1).max(65535).optional().describe("Default: 587, 465 or 25, by `security`."),
  security: z.enum(["starttls", "tls", "none"]).optional().describe("Default: tls on port 465, else starttls."),
  username: z.string().min(1).max(320).optional(),
  password: Credential.optional(),
  from: MailAddress,
  to: Recipients,
});

export const Channel = z.discriminatedUnion("type", [WebhookChannel, SlackChannel, SmtpChannel]);
export type Channel = z.output<typeof Channel>;

const UNNAMED = { name: true } as const;

/** As it is put at a path, which names it. */
export const ChannelDraft = z.discriminatedUnion("type", [
  WebhookChannel.partial(UNNAMED),
  SlackChannel.partial(UNNAMED),
  SmtpChannel.partial(UNNAMED),
]);

export const Notify = closedObject({
  channel: Name,
  on: z
    .array(z.enum(["failure", "missed", "output"]))
    .max(3)
    .optional()
    .describe("Default: failure, with its recovery, and missed. output: every run that prints anything."),
  afterFailures: z.int().min(1).max(1000).optional().describe("Failures in a row before the alert. Default: 1."),
  longerThan: PositiveDuration.optional().describe("Also alert when a run takes longer."),
  noSuccessFor: PositiveDuration.optional().describe("Also alert when the job has not succeeded for this long."),
  to: Recipients.optional().describe("For mail: instead of the channel's recipients."),
});
export type Notify = z.output<typeof Notify>;

export const NotifyRules = z.array(Notify).max(20);
