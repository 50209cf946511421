import * as z from "zod";
import { Calendar } from "./calendar.ts";
import { Channel } from "./channel.ts";
import { Identifier, Instant } from "./fields.ts";
import { Job, SavedJob, withoutReadOnlyFields } from "./job.ts";
import { Queue } from "./queue.ts";
import { SettingsChange } from "./settings.ts";
import { closedObject } from "./validation.ts";
import { quote } from "./wording.ts";

function namedOnce<Item extends z.ZodType<{ name: string }>>(item: Item) {
  return z.array(item).superRefine((items, context) => {
    const seen = new Set<string>();
    items.forEach(({ name }, index) => {
      if (seen.has(name)) {
        context.addIssue({
          code: "custom",
          path: [index, "name"],
          message: `${quote(name)} stands twice. Rename one.`,
        });
      }
      seen.add(name);
    });
  });
}

export const Bundle = closedObject({
  jobs: namedOnce(z.preprocess(withoutReadOnlyFields, Job)).default([]),
  queues: namedOnce(Queue).optional(),
  calendars: namedOnce(Calendar).optional(),
  channels: namedOnce(Channel).optional(),
  vars: z
    .record(Identifier, z.string().nullable())
    .optional()
    .describe("null names a variable that the jobs need, and sets nothing."),
  settings: SettingsChange.optional(),
  secrets: z.array(Identifier).optional().describe("The names of the secrets that the jobs need."),
  $schema: z.string().optional().describe("For editors. It is ignored."),
  notes: z.unknown().optional().describe("What an import said about the bundle. It is ignored."),
  import: z.unknown().optional().describe("Where an import got the bundle. It is ignored."),
});
export type Bundle = z.output<typeof Bundle>;

export const Applied = z.object({
  created: z.array(z.string()),
  updated: z.array(z.string()),
  unchanged: z.array(z.string()),
  deleted: z.array(z.string()).describe("Jobs that were pruned."),
  others: z
    .array(
      z.object({
        kind: z.enum(["queue", "calendar", "channel", "variable", "secret", "setting"]),
        name: z.string(),
        change: z.enum(["created", "updated"]),
      }),
    )
    .describe("What changed beside jobs."),
  missingVars: z.array(z.string()).describe("Variables that are needed and not set yet."),
  missingSecrets: z.array(z.string()).describe("Secrets that are needed and not set yet."),
});
export type Applied = z.output<typeof Applied>;

export const JobChange = z.object({
  job: z.string(),
  before: SavedJob.nullable(),
  after: SavedJob.nullable(),
  coming: z.array(Instant).describe("Of its next ten runs, those that it gains."),
  going: z.array(Instant).describe("Of what were its next ten runs, those that it loses."),
  staying: z.array(Instant),
});
export type JobChange = z.output<typeof JobChange>;

export const Planned = Applied.extend({
  changes: z.array(JobChange).describe("For the first 1,000 jobs that are deleted, updated or created."),
});
export type Planned = z.output<typeof Planned>;
