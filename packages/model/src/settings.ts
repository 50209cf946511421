import * as z from "zod";
import { NotifyRules, SecretUrl } from "./channel.ts";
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
  moduleWorkers: z.int().min(1).max(1000).describe("Module methods that run at once on a node."),
  moduleMemoryMb: z.int().min(32).max(1_000_000).describe("A module method that uses more fails."),
  browserType: z.enum(["chromium", "firefox"]).describe("firefox is Playwright's own build."),
  browserPath: z.string().min(1).max(1000).nullable().describe("The browser's program. Empty: found on PATH."),
  browserHeadless: z.boolean().describe("Off: the browser shows its window, on DISPLAY."),
  browserMaxPages: z.int().min(1).max(1000).describe("Runs that may have a page open at once. Others wait."),
  browserPageLoad: z
    .enum(["normal", "eager", "none"])
    .describe("What a page waits for when it navigates: the load event, the document, or only the response."),
  hornbillLookupUrls: z
    .array(z.url({ protocol: /^https?$/, error: "Write it as https://files.example.com." }))
    .min(1)
    .max(10)
    .describe("Where a Hornbill instance's endpoint is looked up. They are tried in order."),
  maxLogBytes: z
    .int()
    .min(4096)
    .max(256 * 1024 * 1024)
    .describe("A longer log keeps its head and its tail."),
  notify: NotifyRules.describe("For the jobs that have no `notify` of their own, and for a lost node."),
  pingUrl: SecretUrl.nullable().describe(
    "Called while the scheduler works. {{ secrets.NAME }}, or the URL, which is then stored as the secret PING_URL.",
  ),
  pingEvery: PositiveDuration,
  keepRunsFor: PositiveDuration,
  keepRuns: z.int().min(1).describe("For each job, failures aside."),
  keepFailuresFor: PositiveDuration,
  keepFailures: z.int().min(1).describe("For each job."),
  keepAuditFor: PositiveDuration,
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
    moduleWorkers: 10,
    moduleMemoryMb: 1024,
    browserType: "chromium",
    browserPath: null,
    browserHeadless: true,
    browserMaxPages: 4,
    browserPageLoad: "normal",
    hornbillLookupUrls: ["https://files.hornbill.com", "https://files.hornbill.co"],
    maxLogBytes: 10 * 1024 * 1024,
    notify: [],
    pingUrl: null,
    pingEvery: "1m",
    keepRunsFor: "30d",
    keepRuns: 2000,
    keepFailuresFor: "180d",
    keepFailures: 2000,
    keepAuditFor: "400d",
    ...chosen,
  } satisfies Settings);
}
