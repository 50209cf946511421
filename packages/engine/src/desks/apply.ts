import { type Applied, type Bundle, type Calendar, Refusal, within } from "@belfry/model";
import { compileCalendar } from "@belfry/schedule";
import type { Step } from "../ledger.ts";
import { Unreadable } from "../plans/plans.ts";
import { Timetables } from "../plans/timetables.ts";
import { positionAt } from "../slots/position.ts";
import type { Desk } from "./desk.ts";
import { checkJobs, saveJobs } from "./save-jobs.ts";

export interface ApplyOptions {
  /** Where a fault lies, for a caller that was given one item rather than a bundle. */
  pathOf?(list: "jobs" | "calendars", index: number): string;
  /** Runs first in the transaction, and may refuse. */
  before?(step: Step): Promise<void>;
  rehearse?: boolean;
}

/** The one way in for jobs, queues, calendars, variables and settings: all of a bundle or none of it. */
export async function apply(desk: Desk, bundle: Partial<Bundle>, options: ApplyOptions = {}): Promise<Applied> {
  const { jobs = [], queues = [], calendars = [], vars = {}, settings, secrets = [] } = bundle;
  const { pathOf = (list, index) => `${list}[${index}]` } = options;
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
    minInterval: settings?.minInterval ?? current.settings.minInterval,
  };
  const checked = await checkJobs(desk, jobs, rules, (index) => pathOf("jobs", index));

  return desk.change(async (step) => {
    const { tables, now: updatedAt } = step;
    await options.before?.(step);
    const stored = new Set(desk.instance.current.calendars.map((calendar) => JSON.stringify(calendar)));
    const changedCalendars = calendars.filter((calendar) => !stored.has(JSON.stringify(calendar)));

    for (const queue of queues) await tables.queues.save(queue.name, JSON.stringify(queue));
    for (const calendar of changedCalendars) {
      await tables.entries.put({ kind: "calendar", name: calendar.name, value: JSON.stringify(calendar), updatedAt });
    }
    const values = Object.entries(vars).filter(([, value]) => value !== null);
    for (const [name, value] of values)
      await tables.entries.put({ kind: "variable", name, value: JSON.stringify(value), updatedAt });
    if (settings) {
      const value = JSON.stringify({ ...desk.instance.current.chosenSettings, ...settings });
      await tables.entries.put({ kind: "instance", name: "settings", value, updatedAt });
    }
    const snapshot = await desk.instance.reload(step, {
      queues: queues.length > 0,
      calendars: changedCalendars.length > 0,
      vars: values.length > 0,
      general: settings !== undefined,
    });

    const timetables = new Timetables(snapshot.exceptions);
    for (const calendar of changedCalendars) await followCalendar(step, desk, calendar, timetables);
    const names = await saveJobs(step, desk, checked, { snapshot, timetables });
    const needed = new Set([...secrets, ...checked.flatMap((job) => job.secretNames)]);
    const neededVars = new Set([...Object.keys(vars), ...checked.flatMap((job) => job.variableNames)]);
    const applied = {
      ...names,
      missingVars: [...neededVars].filter((name) => !Object.hasOwn(snapshot.vars, name)),
      missingSecrets: [...needed].filter((name) => !snapshot.secrets.has(name)),
    };
    if (options.rehearse) throw new Rehearsed(applied);
    return applied;
  });
}

/** Carries the result out of a transaction that is to be rolled back. */
class Rehearsed extends Refusal {
  constructor(readonly applied: Applied) {
    super("conflict", "Only rehearsed.");
  }
}

/** What `apply` would answer. Nothing is changed. */
export function rehearse(desk: Desk, bundle: Bundle): Promise<Applied> {
  return apply(desk, bundle, { rehearse: true }).catch((error) =>
    error instanceof Rehearsed ? error.applied : Promise.reject(error),
  );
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
