import * as z from "zod";
import { Duration, PositiveDuration } from "./fields.ts";
import { closedObject, read } from "./validation.ts";

export const Settings = closedObject({
  instanceName: z.string().min(1).max(100),
  publicUrl: z
    .url({ protocol: /^https?$/, error: "Write it as https://belfry.example.com." })
    .regex(/^[^?#@]*$/, "Leave out any query, fragment and password.")
    .nullable()
    .describe("Where other services reach Belfry. Callback URLs are built on it."),
  minInterval: PositiveDuration.describe("A job whose slots lie closer together is refused."),
  shutdownGrace: Duration.describe("How long a stopping server waits for running attempts."),
  maxCommands: z.int().min(1).max(10_000).describe("Commands that run at once on a node."),
  maxLogBytes: z
    .int()
    .min(4096)
    .max(256 * 1024 * 1024)
    .describe("A longer log keeps its head and its tail."),
  keepRunsFor: PositiveDuration,
  keepRuns: z.int().min(1).describe("For each job, failures aside."),
  keepFailuresFor: PositiveDuration,
  keepFailures: z.int().min(1).describe("For each job."),
});
export type Settings = z.output<typeof Settings>;

export const SettingsChange = Settings.partial();
export type SettingsChange = z.output<typeof SettingsChange>;

export function withDefaultSettings(chosen: SettingsChange): Settings {
  return read(Settings, {
    instanceName: "Belfry",
    publicUrl: null,
    minInterval: "1s",
    shutdownGrace: "1h",
    maxCommands: 32,
    maxLogBytes: 10 * 1024 * 1024,
    keepRunsFor: "30d",
    keepRuns: 2000,
    keepFailuresFor: "180d",
    keepFailures: 2000,
    ...chosen,
  } satisfies Settings);
}
