import * as z from "zod";
import { JsonValue, Name, PositiveDuration } from "./fields.ts";
import { HornbillAction } from "./hornbill.ts";
import { closedObject } from "./validation.ts";

const Texts = z.record(z.string(), z.string());

function atMostOneOf<Key extends string>(keys: Key[]) {
  return (action: Partial<Record<Key, unknown>>, context: z.RefinementCtx) => {
    const given = keys.filter((key) => action[key] !== undefined);
    if (given.length > 1) context.addIssue(`It has ${given.join(" and ")}. Keep one of them.`);
  };
}

export const HttpAction = closedObject({
  type: z.literal("http"),
  method: z.string().min(1).max(32).toUpperCase().default("GET"),
  url: z.string().min(1),
  headers: Texts.optional(),
  body: z.string().optional(),
  json: JsonValue.optional(),
  form: Texts.optional(),
  auth: closedObject({
    basic: closedObject({ username: z.string(), password: z.string() }).optional(),
    bearer: z.string().optional(),
  })
    .superRefine(atMostOneOf(["basic", "bearer"]))
    .optional(),
  expect: closedObject({
    status: z.array(z.int().min(100).max(599)).min(1).optional().describe("Codes that mean success; default: any 2xx."),
    bodyIncludes: z.string().optional(),
    bodyExcludes: z.string().optional(),
  }).optional(),
  callback: z.boolean().optional().describe("After the reply, wait for a request to {{ run.callbackUrl }}."),
  ca: z.string().optional().describe("PEM certificates of a private authority to trust."),
}).superRefine(atMostOneOf(["body", "json", "form"]));
export type HttpAction = z.output<typeof HttpAction>;

export const CommandAction = closedObject({
  type: z.literal("command"),
  run: z.string().min(1).optional().describe("Shell text. It is never a template."),
  argv: z.array(z.string()).min(1).optional().describe("A program and its arguments, started without a shell."),
  env: Texts.optional(),
  cwd: z.string().min(1).optional(),
  shell: z.string().min(1).optional(),
  user: z.string().min(1).optional(),
  stdin: z.string().optional(),
  okExitCodes: z.array(z.int().min(0).max(255)).min(1).optional(),
})
  .superRefine(atMostOneOf(["run", "argv"]))
  .superRefine(atMostOneOf(["shell", "argv"]))
  .refine((action) => action.run !== undefined || action.argv !== undefined, {
    error: 'A command needs "run" (shell text) or "argv" (a program and its arguments).',
    when: ({ issues }) => issues.length === 0,
  });
export type CommandAction = z.output<typeof CommandAction>;

export const ModuleAction = closedObject({
  type: z.literal("module"),
  module: Name,
  method: z.string().min(1).max(200).default("run").describe("An exported function, or `run` of a default class."),
  args: z.array(JsonValue).optional().describe("Passed after ctx. Texts among them are templates."),
});
export type ModuleAction = z.output<typeof ModuleAction>;

export const HeartbeatAction = closedObject({
  type: z.literal("heartbeat"),
  grace: PositiveDuration.default("5m").describe("How long after each slot its ping may come."),
});
export type HeartbeatAction = z.output<typeof HeartbeatAction>;

export const ApprovalAction = closedObject({
  type: z.literal("approval"),
  message: z.string().max(10_000).optional().describe("What is being asked. A template."),
});
export type ApprovalAction = z.output<typeof ApprovalAction>;

export const Action = z.discriminatedUnion("type", [
  HttpAction,
  CommandAction,
  ModuleAction,
  HornbillAction,
  HeartbeatAction,
  ApprovalAction,
]);
export type Action = z.output<typeof Action>;
