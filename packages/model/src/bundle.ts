import * as z from "zod";
import { Calendar } from "./calendar.ts";
import { Identifier } from "./fields.ts";
import { Job, withoutReadOnlyFields } from "./job.ts";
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
  vars: z
    .record(Identifier, z.string().nullable())
    .optional()
    .describe("null names a variable that the jobs need, and sets nothing."),
  settings: SettingsChange.optional(),
  secrets: z.array(Identifier).optional().describe("The names of the secrets that the jobs need."),
});
export type Bundle = z.output<typeof Bundle>;

export const Applied = z.object({
  created: z.array(z.string()),
  updated: z.array(z.string()),
  unchanged: z.array(z.string()),
  missingVars: z.array(z.string()).describe("Variables that are needed and not set yet."),
  missingSecrets: z.array(z.string()).describe("Secrets that are needed and not set yet."),
});
export type Applied = z.output<typeof Applied>;
