import * as z from "zod";
import { ModuleAction } from "./action.ts";
import { pageOf } from "./api.ts";
import { Instant } from "./fields.ts";
import { Job } from "./job.ts";
import { closedObject } from "./validation.ts";

/** The module that is always there. It has no file. */
export const BUILT_IN_MODULE = { name: "belfry", methods: ["restartBrowser"] } as const;

/** The four hooks of all modules wait in it, so that they run one after another. */
export const HOOK_QUEUE = "module-hooks";

/** The fields of a job that a module may set. */
export const Policies = Job.omit({ name: true, schedules: true, action: true });

export const ModuleView = z.object({
  name: z.string(),
  state: z.enum(["loaded", "stale", "broken"]).describe("stale: its last good version runs. broken: it has none."),
  problem: z.string().nullable(),
  loadedAt: Instant.nullable(),
  nodes: z.array(z.string()),
  methods: z.array(
    z.object({
      name: z.string(),
      job: z.string().nullable().describe("The job that a hook or a scheduled method became."),
      expressions: z.array(z.string()),
      scheduleText: z.string().nullable(),
      nextRunAt: Instant.nullable(),
    }),
  ),
});
export type ModuleView = z.output<typeof ModuleView>;

export const ModulePage = pageOf(ModuleView).extend({ folder: z.string().describe("Where this node looks for them.") });
export type ModulePage = z.output<typeof ModulePage>;

export const ExecuteRequest = closedObject({ method: ModuleAction.shape.method });
export type ExecuteRequest = z.output<typeof ExecuteRequest>;
