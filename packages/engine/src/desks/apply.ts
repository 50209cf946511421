import {
  type Applied,
  type Bundle,
  type Calendar,
  invalidAt,
  type Planned,
  Refusal,
  within,
  writeSource,
} from "@belfry/model";
import { compileCalendar } from "@belfry/schedule";
import type { ApplyOptions } from "../engine-api.ts";
import { secretsOfChannel } from "../instance/channels.ts";
import type { Step } from "../ledger.ts";
import { Unreadable } from "../plans/plans.ts";
import { Timetables } from "../plans/timetables.ts";
import { positionAt } from "../slots/position.ts";
import { deleteJobs } from "./delete-jobs.ts";
import type { Desk } from "./desk.ts";
import { jobChanges } from "./job-changes.ts";
import { pauseJobs } from "./pause-jobs.ts";
import { checkJobs, saveJobs } from "./save-jobs.ts";
import { saveValues } from "./save-values.ts";

interface Application extends ApplyOptions {
  /** Where a fault lies, for a caller that was given one item rather than a bundle. */
  pathOf?(list: "jobs" | "calendars", index: number): string;
  /** These run first and last in the transaction, and may refuse. */
  before?(step: Step): Promise<void>;
  after?(step: Step, applied: Applied, timetables: Timetables): Promise<void>;
}

/** The one way in for jobs, queues, calendars, variables and settings: all of a bundle or none of it. */
export async function apply(desk: Desk, bundle: Partial<Bundle>, options: Application = {}): Promise<Applied> {
  const { jobs = [], queues = [], calendars = [], channels = [], vars = {}, settings, secrets = [] } = bundle;
  const { pathOf = (list, index) => `${list}[${index}]` } = options;
  const source = options.source ? writeSource(options.source) : null;
  if (options.prune && source === null) throw invalidAt("prune", "It needs a source, whose jobs are to be pruned.");
  const { current } = desk.instance;

  const exceptions = new Map(current.exceptions);
  for (const [index, calendar] of calendars.entries()) {
    exceptions.set(
      calendar.name,
      within(pathOf("calendars", index), () => compileCalendar(calendar)),
    );
  }
  const rules = {
    queues: new Set([...current.queues.keys(), ...queues.map((queue) => queue.name)]),
    calendars: exceptions,
    channels: new Map([...current.channels, ...channels.map((channel) => [channel.name, channel] as const)]),
    minInterval: settings?.minInterval ?? current.settings.minInterval,
  };
  const checked = await checkJobs(desk, jobs, rules, (index) => pathOf("jobs", index));
  const names = new Set(jobs.map((job) => job.name));

  return desk.change(async (step) => {
    const { tables } = step;
    await options.before?.(step);
    const { snapshot, others, changedCalendars } = await saveValues(step, desk, bundle, options.secrets);
    const timetables = new Timetables(snapshot.exceptions);
    for (const calendar of changedCalendars) await followCalendar(step, desk, calendar, timetables);
    const saved = await saveJobs(step, desk, checked, { snapshot, timetables, source });
    if (options.paused) await pauseJobs(step, desk, await tables.jobs.byNames([...names]), true);

    const owned = options.prune && source !== null ? await tables.jobs.ofSource(source) : [];
    const pruned = owned.filter((job) => !names.has(job.name));
    await deleteJobs(step, desk, pruned, `The job was taken out of its ${options.source?.kind}.`);

    const needed = new Set([
      ...secrets,
      ...channels.flatMap((it) => secretsOfChannel(it)),
      ...checked.flatMap((job) => job.secretNames),
    ]);
    const neededVars = new Set([...Object.keys(vars), ...checked.flatMap((job) => job.variableNames)]);
    const applied = {
      ...saved,
      deleted: pruned.map((job) => job.name).sort(),
      others,
      missingVars: [...neededVars].filter((name) => !Object.hasOwn(snapshot.vars, name)),
      missingSecrets: [...needed].filter((name) => !snapshot.secrets.has(name)),
    };
    await options.after?.(step, applied, timetables);
    return applied;
  });
}

/** Carries the result out of a transaction that is to be rolled back. */
class Rehearsed extends Refusal {
  constructor(readonly planned: Planned) {
    super("conflict", "Only rehearsed.");
  }
}

/** What `apply` would answer, and what it would do to each job. Nothing is changed. */
export async function rehearse(desk: Desk, bundle: Bundle, options?: ApplyOptions): Promise<Planned> {
  async function rollBack({ tables, now }: Step, applied: Applied, after: Timetables): Promise<never> {
    const changes = await jobChanges(tables, applied, { before: desk.plans.timetables, after }, now);
    throw new Rehearsed({ ...applied, changes });
  }
  const error = await apply(desk, bundle, { ...options, after: rollBack }).catch((error) => error);
  if (error instanceof Rehearsed) return error.planned;
  throw error;
}

/** Past slots are judged under the old dates; a fixed delay, which steps over exceptions, is placed anew. */
async function followCalendar(step: Step, { stager, plans }: Desk, { name }: Calendar, timetables: Timetables) {
  const jobs = await stager.bringUpToDate(step, await step.tables.jobs.exceptingCalendar(name));
  const current = await plans.current(step.tables, jobs);
  const positions = jobs.flatMap((job, index) => {
    const plan = current[index];
    step.touched.jobs.push(job.name);
    if (!plan || plan instanceof Unreadable || job.delayFrom === null) return [];
    const timetable = timetables.of(plan.job, plan.anchor);
    return { id: job.id, ...positionAt({ ...plan, timetable }, timetables, { ...job, isBusy: false }, step.now) };
  });
  await step.tables.jobs.advance(positions);
}
