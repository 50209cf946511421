import * as z from "zod";
import { Applied, Bundle } from "./bundle.ts";
import { Instant, Name } from "./fields.ts";
import { LIMITS } from "./limits.ts";
import { Note, Source } from "./source.ts";
import { closedObject } from "./validation.ts";

export const ImportKind = z.enum(["belfry", "hornbill", "kquiet", "spludlow", "node-red", "crontab"]);
export type ImportKind = z.output<typeof ImportKind>;

/** The most files that one import, or one watched folder, may hold. */
export const FILES_PER_IMPORT = 10_000;

const Filename = Source.shape.name;
const OwnerId = z.int().min(0).describe("The uid of the file's owner. Only root's crontab runs as root unasked.");

export const ImportRequest = closedObject({
  text: z.string().optional().describe("The file."),
  files: z
    .array(closedObject({ text: z.string(), filename: Filename.optional(), ownerId: OwnerId.optional() }))
    .min(1)
    .max(FILES_PER_IMPORT)
    .optional()
    .describe("Instead of `text`: the files of a cron.d folder."),
  filename: Filename.optional().describe(
    "The name of the file, or of the folder. An import replaces only jobs that came in under the same name.",
  ),
  from: ImportKind.optional().describe("Default: recognised from the content."),
  timezone: z.string().max(100).optional().describe("The zone of the old scheduler's machine. Default: the server's."),
  only: z.array(Name).max(LIMITS.bulkNames).optional().describe("Only these jobs, with what they need."),
  apply: z.boolean().default(false).describe("Stores the result. Otherwise nothing is changed."),
  paused: z.boolean().default(false).describe("The jobs are paused before their first slot."),
}).superRefine(({ text, files }, context) => {
  if ((text === undefined) !== (files === undefined)) return;
  context.addIssue({
    code: "custom",
    path: ["text"],
    message: 'Give either the file as "text", or a list of "files".',
  });
});
export type ImportRequest = z.output<typeof ImportRequest>;
export type ImportRequestInput = z.input<typeof ImportRequest>;

export const ImportResult = z.object({
  ...Bundle.omit({ $schema: true }).shape,
  notes: z.array(Note),
  import: z.object({
    from: ImportKind,
    timezone: z.string(),
    tag: z.string().describe("What the imported jobs share. Empty for Belfry's own format."),
    upcoming: z.record(z.string(), z.object({ description: z.string(), next: z.array(Instant) })),
    result: Applied.describe("What was stored, or what would be."),
  }),
});
export type ImportResult = z.output<typeof ImportResult>;

/** For editors, which check and complete a jobs file with it. */
export function bundleJsonSchema() {
  // A copy, because the API's document gives the original an id, which would turn the root into a reference.
  const schema = z.toJSONSchema(closedObject(Bundle.shape), { io: "input", target: "draft-7", unrepresentable: "any" });
  return { ...schema, title: "Belfry jobs file" };
}
