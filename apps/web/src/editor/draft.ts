import { type Fault, faultsUnder, invalid, type JobView, type Schedule } from "@belfry/model";
import { type Choices, type Entry, type FieldPath, JOB_FIELDS } from "./job-fields.ts";
import { type ScheduleLine, toLine } from "./schedule-lines.ts";

/**
 * An edit is kept as the changes alone, beside the job that they were made to. So whatever was not touched is saved
 * exactly as it was read, and the same changes can be laid over a newer revision.
 */
export interface Draft {
  /** Absent for a new job. */
  base?: JobView;
  entries: Partial<Record<FieldPath, Entry>>;
  choices: Partial<Choices>;
  schedules?: ScheduleLine[];
}

export const isTouched = ({ entries, choices, schedules }: Draft) =>
  Object.keys({ ...entries, ...choices }).length > 0 || schedules !== undefined;

type Tree = Record<string, unknown>;

const asTree = (value: unknown): Tree => (typeof value === "object" && value !== null ? (value as Tree) : {});

const valueAt = (tree: unknown, path: string) => path.split(".").reduce((node, key) => asTree(node)[key], tree);

/** A copy with `value` at `keys`. An object that is left with nothing in it goes too. */
function withValue(tree: unknown, [key, ...rest]: string[], value: unknown): unknown {
  if (key === undefined) return value;
  const entries = Object.entries({ ...asTree(tree), [key]: withValue(asTree(tree)[key], rest, value) });
  const kept = entries.filter(([, child]) => child !== undefined);
  return kept.length > 0 ? Object.fromEntries(kept) : undefined;
}

export function choicesOf({ base, choices }: Draft): Choices {
  const present = <Key extends string>(parent: string, keys: Key[]) =>
    keys.find((key) => valueAt(base, `${parent}.${key}`) !== undefined);
  const chosen: Choices = {
    type: base?.action.type ?? "http",
    content: present("action", ["json", "form", "body"]) ?? "none",
    auth: present("action.auth", ["basic", "bearer"]) ?? "none",
    start: present("action", ["argv"]) ?? "run",
    hook: base?.hook ? "on" : "off",
    ...choices,
  };
  // A heartbeat is pinged through its hook.
  return chosen.type === "heartbeat" ? { ...chosen, hook: "on" } : chosen;
}

export const entryOf = ({ base, entries }: Draft, path: FieldPath): Entry =>
  entries[path] ?? JOB_FIELDS[path][0].show(valueAt(base, path));

export const linesOf = ({ base, schedules }: Draft): ScheduleLine[] =>
  schedules ?? (base?.schedules.length ? base.schedules.map(toLine) : [toLine({})]);

/** The job that a draft stands for. Whether it is a valid one is the server's call. */
export function toJob(draft: Draft, schedules: Schedule[]): unknown {
  const choices = choicesOf(draft);
  const faults: Fault[] = [];
  let job = withValue({ ...draft.base, schedules }, ["action", "type"], choices.type);
  for (const path of Object.keys(JOB_FIELDS) as FieldPath[]) {
    const [codec, shownWhen = {}] = JOB_FIELDS[path];
    const shown = Object.entries(shownWhen).every(([choice, value]) => asTree(choices)[choice] === value);
    if (shown && draft.entries[path] === undefined && valueAt(job, path) !== undefined) continue;
    try {
      job = withValue(job, path.split("."), shown ? codec.read(entryOf(draft, path)) : undefined);
    } catch (error) {
      faults.push(...faultsUnder(path, error));
    }
  }
  if (faults.length > 0) throw invalid(faults);
  // A hook left blank is refused by the server, not dropped in silence.
  return choices.hook === "on" ? { hook: {}, ...asTree(job) } : job;
}
