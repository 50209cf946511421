import type { Settings } from "@belfry/model";
import { readNumber } from "../ui/typed-values.ts";

/** Who is alerted is chosen on the Alerts screen. */
export type SettingName = Exclude<keyof Settings, "notify">;

export const GROUPS = {
  Instance: "How this Belfry is named and reached.",
  Limits: "What a job may ask for, and how much runs at once.",
  Retention: "What passes a limit is removed for good, a run with its log.",
  Modules: "The processes that run your code.",
  Browser: "The one that modules share through ctx.page().",
  Monitoring: "So that you hear of it when Belfry itself stops.",
  Hornbill: "For the action of that name.",
};

export interface SettingField {
  group: keyof typeof GROUPS;
  label: string;
  hint: string;
  /** Turns the field's text into the value. Default: the text itself. */
  read?(text: string): unknown;
  options?: Record<string, string>;
  placeholder?: string;
  rows?: number;
}

// An empty field goes as it is, so that the server refuses it.
const number = (text: string) => readNumber(text) ?? text;
const optional = (text: string) => text.trim() || null;
const lines = (text: string) => text.split("\n").flatMap((line) => line.trim() || []);

export const FIELDS: Record<SettingName, SettingField> = {
  instanceName: { group: "Instance", label: "Instance name", hint: "Shown in the header and the browser's tab." },
  publicUrl: {
    group: "Instance",
    label: "Public URL",
    hint: "Where other services reach Belfry, for callbacks and hooks.",
    placeholder: "Not set",
    read: optional,
  },
  minInterval: { group: "Limits", label: "Shortest interval", hint: "A job whose slots lie closer is refused." },
  shutdownGrace: { group: "Limits", label: "Time to stop", hint: "How long a stopping server waits for its runs." },
  maxCommands: { group: "Limits", label: "Commands at once", hint: "On each node. Others wait.", read: number },
  maxLogBytes: {
    group: "Limits",
    label: "Longest log, in bytes",
    hint: "A longer log keeps its head and its tail.",
    read: number,
  },
  keepRunsFor: { group: "Retention", label: "Keep runs for", hint: "All but failures." },
  keepRuns: { group: "Retention", label: "Runs to keep", hint: "For each job, failures aside.", read: number },
  keepFailuresFor: { group: "Retention", label: "Keep failures for", hint: "Failed, timed-out and interrupted runs." },
  keepFailures: { group: "Retention", label: "Failures to keep", hint: "For each job.", read: number },
  keepAuditFor: { group: "Retention", label: "Keep the audit for", hint: "The record of who changed what." },
  moduleWorkers: { group: "Modules", label: "Methods at once", hint: "On each node. Others wait.", read: number },
  moduleMemoryMb: { group: "Modules", label: "Memory, in MB", hint: "A method that uses more fails.", read: number },
  browserType: {
    group: "Browser",
    label: "Browser",
    hint: "Firefox must be Playwright's own build.",
    options: { chromium: "Chromium", firefox: "Firefox" } satisfies Record<Settings["browserType"], string>,
  },
  browserPath: {
    group: "Browser",
    label: "Program",
    hint: "The path of the browser on each node.",
    placeholder: "Found on PATH",
    read: optional,
  },
  browserHeadless: {
    group: "Browser",
    label: "Window",
    hint: "To show it, the server needs a DISPLAY.",
    options: { true: "None (headless)", false: "Shown" },
    read: (text) => text === "true",
  },
  browserMaxPages: { group: "Browser", label: "Pages at once", hint: "Further runs wait for one.", read: number },
  browserPageLoad: {
    group: "Browser",
    label: "A page is loaded at",
    hint: "What going to an address waits for.",
    options: {
      normal: "Its load event (normal)",
      eager: "Its document (eager)",
      none: "Its response (none)",
    } satisfies Record<Settings["browserPageLoad"], string>,
  },
  pingUrl: {
    group: "Monitoring",
    label: "Ping URL",
    hint: "Called while the scheduler works, for an outside monitor. It is stored as a secret.",
    placeholder: "No ping",
    read: optional,
  },
  pingEvery: { group: "Monitoring", label: "Ping every", hint: "Let the monitor wait a little longer than this." },
  hornbillLookupUrls: {
    group: "Hornbill",
    label: "Look-up URLs",
    hint: "Where an instance's endpoint is looked up: one a line, tried in order.",
    rows: 2,
    read: lines,
  },
};

export const NAMES = Object.keys(FIELDS) as SettingName[];

export const textOf = (value: Settings[SettingName]) => (Array.isArray(value) ? value.join("\n") : String(value ?? ""));
