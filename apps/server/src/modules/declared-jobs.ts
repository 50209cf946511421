import { HOOKS, type Manifest } from "@belfry/actions/module";
import {
  Bundle,
  closedObject,
  didYouMean,
  type Fault,
  faultsUnder,
  HOOK_QUEUE,
  invalid,
  Policies,
  quote,
  read,
  Schedule,
  within,
} from "@belfry/model";
import { scheduleFromText } from "@belfry/schedule";
import * as z from "zod";

/** The values are judged later, as those of a job. */
const anyOf = (keys: string[]) => Object.fromEntries(keys.map((key) => [key, z.unknown().optional()]));

const POLICY_KEYS = Object.keys(Policies.shape);
const SCHEDULE_KEYS = Object.keys(Schedule.shape);
const Config = closedObject({ ...anyOf(POLICY_KEYS), parallel: z.boolean().optional() });
const Entry = closedObject({
  ...anyOf([...SCHEDULE_KEYS, ...POLICY_KEYS, "args"]),
  schedules: z.array(z.unknown()).optional(),
});
const Entries = z.record(z.string(), z.unknown());

const isHook = (method: string): method is keyof typeof HOOKS => Object.hasOwn(HOOKS, method);

interface Declaration {
  job: object;
  /** Where in the module a field of the job was written. */
  origin(path: string): string;
}

export interface Declared {
  bundle: Bundle;
  /** Turns the paths of a refusal of the bundle into those of the module's exports. */
  faultsOf(error: unknown): Fault[];
}

function readEntry(given: unknown): { entry: Record<string, unknown>; schedules?: unknown[]; listPath?: string } {
  const readList = (list: unknown[]) =>
    list.map((item, index) => (typeof item === "string" ? within(`[${index}]`, () => scheduleFromText(item)) : item));
  if (typeof given === "string") return { entry: {}, schedules: [scheduleFromText(given)] };
  if (Array.isArray(given)) return { entry: {}, schedules: readList(given), listPath: "" };

  const { schedules: list, ...fields } = read(Entry, given);
  const own = Object.entries(fields).filter(([key]) => SCHEDULE_KEYS.includes(key));
  const entry = Object.fromEntries(Object.entries(fields).filter(([key]) => !SCHEDULE_KEYS.includes(key)));
  if (!list) return { entry, schedules: own[0] && [Object.fromEntries(own)] };
  if (own[0]) throw invalid([{ path: own[0][0], message: 'It stands beside "schedules". Move it into that list.' }]);
  return { entry, schedules: within("schedules", () => readList(list)), listPath: ".schedules" };
}

function declare(module: string, method: string, given: unknown, config: z.output<typeof Config>): Declaration {
  const at = `schedules.${method}`;
  const { parallel, ...shared } = config;
  const { entry, schedules, listPath } = within(at, () => readEntry(given));
  const { args, ...own } = entry;
  return {
    job: {
      name: `${module}.${method}`,
      node: "primary",
      ...(isHook(method) && !parallel && { queue: HOOK_QUEUE }),
      ...shared,
      ...own,
      schedules: schedules ?? (isHook(method) ? [{ cron: HOOKS[method] }] : []),
      action: { type: "module", module, method, args },
    },
    origin(path) {
      const [, index = "", rest] = /^schedules(\[\d+\])?(.*)$/.exec(path) ?? [];
      if (rest !== undefined) return at + (listPath === undefined ? "" : listPath + index) + rest;
      const field = path.replace(/^action\.?/, "");
      const [key = ""] = field.split(/[.[]/);
      if (Object.hasOwn(entry, key)) return `${at}.${field}`;
      return Object.hasOwn(shared, key) ? `config.${field}` : at;
    },
  };
}

/** Each of these would otherwise leave something unscheduled, in silence. */
function slips({ methods, values }: Manifest, entries: Record<string, unknown>): Fault[] {
  const missing = Object.keys(entries).filter((name) => !methods.includes(name));
  const nearHooks = methods.filter((name) => /^onCron/i.test(name) && !isHook(name) && !Object.hasOwn(entries, name));
  const noFunctions = values.filter((name) => isHook(name) && !Object.hasOwn(entries, name));
  const nearSchedules = values.includes("schedules") ? [] : values.filter((name) => /^s[ch]+edules?$/i.test(name));
  return [
    ...missing.map((name) => ({
      path: `schedules.${name}`,
      message: `The module exports no function ${quote(name)}.${didYouMean(name, methods) || " Export one."}`,
    })),
    ...nearHooks.map((name) => ({
      path: name,
      message: `There is no such hook.${didYouMean(name, Object.keys(HOOKS))} Rename it, or give it an entry in schedules.`,
    })),
    ...noFunctions.map((name) => ({ path: name, message: "A hook must be a function." })),
    ...nearSchedules.map((name) => ({ path: name, message: 'Belfry reads only "schedules". Rename it.' })),
  ];
}

export function jobMethods({ methods, schedules }: Manifest): string[] {
  return methods.filter((method) => isHook(method) || Object.hasOwn(schedules ?? {}, method));
}

/** The jobs that a module's hooks and schedules stand for. Refuses with paths in its exports. */
export function declaredJobs(module: string, manifest: Manifest): Declared {
  const config = within("config", () => read(Config, manifest.config ?? {}));
  const entries = within("schedules", () => read(Entries, manifest.schedules ?? {}));
  const faults = slips(manifest, entries);
  if (faults.length > 0) throw invalid(faults);

  const declarations = jobMethods(manifest).map((method) =>
    declare(module, method, Object.hasOwn(entries, method) ? entries[method] : {}, config),
  );
  const faultsOf = (error: unknown) => {
    const placed = faultsUnder("", error).map(({ path, message }) => {
      const [, index, rest = ""] = /^jobs\[(\d+)\]\.?(.*)$/.exec(path) ?? [];
      return { path: declarations[Number(index)]?.origin(rest) ?? path, message };
    });
    // A fault in config is one of every job.
    return [...new Map(placed.map((fault) => [fault.path + fault.message, fault])).values()];
  };
  try {
    const { jobs } = read(Bundle, { jobs: declarations.map(({ job }) => job) });
    const queues = jobs.some(({ queue }) => queue === HOOK_QUEUE) ? [{ name: HOOK_QUEUE, concurrency: 1 }] : [];
    return { bundle: { jobs, queues }, faultsOf };
  } catch (error) {
    throw invalid(faultsOf(error));
  }
}
