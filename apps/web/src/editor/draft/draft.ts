import { type Fault, faultsUnder, invalid, type JobView, type SavedJob, type Schedule } from "@belfry/model";
import type { ScheduleLine } from "../schedule/schedule-lines.ts";
import type { Entry } from "./codecs.ts";
import { type Choices, FIELD_KEYS, type FieldKey, fieldOf } from "./job-fields.ts";
import { asTree, isSame, type Tree, valueAt, withValue } from "./tree.ts";

/**
 * An edit is kept as the changes alone, beside the document that they were made to. So whatever was not touched is
 * saved exactly as it was read, and the same changes can be laid over a newer revision.
 */
export interface Draft {
  /** The revision that is being edited. Absent for a new job. */
  base?: { name: string; revision: number; document: Tree };
  /** What the form shows where nothing was typed: the job, the one being duplicated, or what was last read from YAML. */
  document: Tree;
  entries: Partial<Record<FieldKey, Entry>>;
  choices: Partial<Choices>;
  schedules?: ScheduleLine[];
  view: "form" | "yaml";
  /** It outlives the view, for the sake of its comments. */
  yaml?: string;
  /** The YAML has been typed in, and so counts in place of the form. */
  yamlLeads?: boolean;
}

export function documentOf(job: JobView): Tree {
  // `withoutReadOnlyFields` stands beside the schemas, which the dashboard cannot load. The compiler checks the list.
  const { revision, state, paused, problem, warning, source, followers, ...rest } = job;
  const { scheduleText, nextRunAt, lastRun, recentRuns, ...document } = rest;
  return document satisfies Record<Exclude<keyof typeof document, keyof SavedJob>, never>;
}

export const baseOf = (job: JobView) => ({ name: job.name, revision: job.revision, document: documentOf(job) });

export function startDraft(job: JobView | undefined, seed: Tree = {}): Draft {
  const base = job && baseOf(job);
  return { base, document: base?.document ?? seed, entries: {}, choices: {}, view: "form" };
}

export function isTouched({ base, document, entries, choices, schedules, yamlLeads }: Draft, seed: Tree = {}) {
  const isTypedIn = Object.keys({ ...entries, ...choices }).length > 0 || schedules !== undefined || yamlLeads;
  return isTypedIn || !isSame(document, base?.document ?? seed);
}

const typeOf = (document: Tree) => (valueAt(document, "action.type") ?? "http") as Choices["type"];

export function choicesOf({ document, choices }: Draft): Choices {
  const present = <Key extends string>(parent: string, keys: Key[]) =>
    keys.find((key) => valueAt(document, `${parent}.${key}`) !== undefined);
  const chosen: Choices = {
    type: typeOf(document),
    content: present("action", ["json", "form", "body"]) ?? "none",
    auth: present("action.auth", ["basic", "bearer"]) ?? "none",
    start: present("action", ["argv"]) ?? "run",
    hook: document.hook ? "on" : "off",
    alerts: !document.notify ? "default" : isSame(document.notify, []) ? "none" : "own",
    ...choices,
  };
  // A heartbeat is pinged through its hook.
  return chosen.type === "heartbeat" ? { ...chosen, hook: "on" } : chosen;
}

export function entryOf({ document, entries }: Draft, key: FieldKey): Entry {
  const { path, codec, goesWith } = fieldOf(key);
  return entries[key] ?? codec.show(goesWith(typeOf(document)) ? valueAt(document, path) : undefined);
}

/** The job that the form stands for, given its schedules if they were changed. Whether it is valid is the server's call. */
export function toJob(draft: Draft, schedules?: Schedule[]): Tree {
  const { document, entries } = draft;
  const choices = choicesOf(draft);
  const action = { type: choices.type, ...(choices.type === typeOf(document) && asTree(document.action)) };
  let job: unknown = { name: "", ...document, ...(schedules && { schedules }), action };
  const faults: Fault[] = [];
  for (const key of FIELD_KEYS) {
    const { path, codec, goesWith, isShown } = fieldOf(key);
    const was = valueAt(job, path);
    if (!goesWith(choices.type) || (isShown(choices) && entries[key] === undefined && was !== undefined)) continue;
    try {
      const value = isShown(choices) ? codec.read(entryOf(draft, key)) : undefined;
      if (value !== was) job = withValue(job, path.split("."), value);
    } catch (error) {
      faults.push(...faultsUnder(path, error));
    }
  }
  if (faults.length > 0) throw invalid(faults);
  const whole = { ...asTree(job) };
  if (choices.hook === "off") delete whole.hook;
  // A hook left blank is refused by the server, not dropped in silence.
  else whole.hook ??= {};
  if (choices.alerts !== "default") whole.notify ??= [];
  return whole;
}
