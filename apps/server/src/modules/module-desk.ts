import { requireMethod } from "@belfry/actions/module";
import type { Engine } from "@belfry/engine";
import {
  BUILT_IN_MODULE,
  didYouMean,
  Job,
  type JobView,
  LIMITS,
  type ModuleView,
  quote,
  Refusal,
  read,
  type Schedule,
  type StartedRuns,
  writeSource,
} from "@belfry/model";
import type { Actor } from "../sign-in/actor.ts";
import { requireRole } from "../sign-in/roles.ts";
import { declaredJobs } from "./declared-jobs.ts";
import type { GoodVersion } from "./versions.ts";

/** What the routes need of this node's modules. */
export interface ModuleDesk {
  folder: string;
  /** What is in the folder at this moment, if it loads. */
  latest(module: string): Promise<GoodVersion | undefined>;
}

const RESTART_JOB = {
  name: `${BUILT_IN_MODULE.name}.restartBrowser`,
  description: "Restarts the shared browser once its open pages are done. Give it a schedule to do so regularly.",
  node: "all",
  action: { type: "module", module: BUILT_IN_MODULE.name, method: "restartBrowser" },
};

const unless = (kinds: Refusal["kind"][]) => (error: unknown) => {
  if (!(error instanceof Refusal && kinds.includes(error.kind))) throw error;
  return undefined;
};

async function makeUnlessThere(engine: Engine, job: Job): Promise<void> {
  await engine.jobs.save(job, "none").catch(unless(["stale", "conflict"]));
}

export const offerRestartJob = (engine: Engine) => makeUnlessThere(engine, read(Job, RESTART_JOB));

const copiesOf = (engine: Engine, name?: string) =>
  engine.sources.list().filter((it) => it.kind === "module" && it.name === (name ?? it.name));

function methodsOf(engine: Engine, name: string): readonly string[] {
  if (name === BUILT_IN_MODULE.name) return BUILT_IN_MODULE.methods;
  return [...new Set(copiesOf(engine, name).flatMap(({ methods }) => methods))];
}

/** Those of all nodes. The built-in one is of no use by itself. */
export function moduleNames(engine: Engine): string[] {
  const names = new Set(copiesOf(engine).map(({ name }) => name));
  return names.size === 0 ? [] : [...names.add(BUILT_IN_MODULE.name)];
}

function expressionOf({ cron, timespec, rrule, every, at }: Schedule): string {
  return cron ?? timespec ?? rrule ?? (every && `every ${every}`) ?? (at && `at ${at}`) ?? "at start-up";
}

const calls = ({ action }: JobView, module: string, method: string) =>
  action.type === "module" && action.module === module && action.method === method;

async function jobsOf(engine: Engine, name: string): Promise<JobView[]> {
  if (name !== BUILT_IN_MODULE.name) {
    return (await engine.jobs.list({ source: writeSource({ kind: "module", name }), limit: LIMITS.pageSize })).items;
  }
  const job = await engine.jobs.get(RESTART_JOB.name).catch(unless(["notFound"]));
  return job ? [job] : [];
}

export async function moduleView(engine: Engine, name: string): Promise<ModuleView> {
  const copies = copiesOf(engine, name);
  const jobs = await jobsOf(engine, name);
  const { problem, difference } = engine.sources.troubleOf({ kind: "module", name });
  const loadedAt =
    copies
      .flatMap((it) => it.loadedAt ?? [])
      .sort()
      .at(-1) ?? null;
  const methods = methodsOf(engine, name).map((method) => {
    const job = jobs.find((it) => calls(it, name, method));
    return {
      name: method,
      job: job?.name ?? null,
      expressions: job?.schedules.map(expressionOf) ?? [],
      scheduleText: job?.scheduleText ?? null,
      nextRunAt: job?.nextRunAt ?? null,
    };
  });
  return {
    name,
    state: problem === undefined ? "loaded" : loadedAt === null ? "broken" : "stale",
    problem: problem ?? difference ?? null,
    loadedAt,
    nodes: copies.map(({ node }) => node),
    methods: methods.sort((a, b) => Number(a.job === null) - Number(b.job === null)),
  };
}

/** Starts a method's job. A method that has none gets an ordinary one, under the module's `config`. */
export async function execute(
  { engine, actor }: { engine: Engine; actor: Actor },
  desk: ModuleDesk,
  name: string,
  method: string,
): Promise<StartedRuns> {
  const isBuiltIn = name === BUILT_IN_MODULE.name;
  const version = isBuiltIn ? undefined : await desk.latest(name);
  const [copy] = copiesOf(engine, name);
  const methods = methodsOf(engine, name);
  if (methods.length === 0) {
    if (copy) throw new Refusal("conflict", `The module ${quote(name)} does not load. ${copy.problem}`);
    const remedy = didYouMean(name, moduleNames(engine)) || ` Put it in ${desk.folder}.`;
    throw new Refusal("notFound", `There is no module ${quote(name)}.${remedy}`);
  }
  requireMethod(name, methods, method);

  const jobName = `${name}.${method}`;
  const existing = await engine.jobs.get(jobName).catch(unless(["notFound"]));
  if (existing && !calls(existing, name, method)) {
    throw new Refusal("conflict", `The job ${quote(jobName)} does something else. Rename it first.`);
  }
  if (!existing) requireRole(actor, "admin", "The method has no job yet. Making one");
  if (!existing && isBuiltIn) await offerRestartJob(engine);
  else if (!existing) {
    const manifest = { methods: [method], values: [], config: version?.config, schedules: { [method]: [] } };
    for (const job of declaredJobs(name, manifest).bundle.jobs) await makeUnlessThere(engine, job);
  }
  return engine.runs.start(jobName, {});
}
