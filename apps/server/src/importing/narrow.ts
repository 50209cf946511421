import type { Imported } from "@belfry/importers";
import { didYouMean, invalidAt, type Job, quote } from "@belfry/model";

/** The import with just these jobs, and with only the queues, calendars, channels, variables and secrets that they use. */
export function withJobs<Whole extends Imported>(imported: Whole, jobs: Job[]): Whole {
  const { queues, calendars, channels, vars, secrets } = imported.bundle;
  const settings = jobs.length > 0 ? imported.bundle.settings : undefined;
  const notified = new Set([...jobs, settings].flatMap((it) => it?.notify ?? []).map(({ channel }) => channel));
  const usedChannels = channels?.filter(({ name }) => notified.has(name));
  // Any word that could be a name counts: to keep too much does no harm.
  const text = JSON.stringify([jobs, usedChannels, settings]);
  const words = new Set([/\w+/g, /[\w-]+/g].flatMap((word) => text.match(word) ?? []));
  const usedQueues = new Set(jobs.map((job) => job.queue));
  const usedCalendars = new Set(jobs.flatMap((job) => job.schedules.flatMap((schedule) => schedule.except ?? [])));
  return {
    ...imported,
    secrets: new Map([...imported.secrets].filter(([name]) => words.has(name))),
    bundle: {
      jobs,
      queues: queues?.filter(({ name }) => usedQueues.has(name)),
      calendars: calendars?.filter(({ name }) => usedCalendars.has(name)),
      channels: usedChannels,
      vars: vars && Object.fromEntries(Object.entries(vars).filter(([name]) => words.has(name))),
      secrets: secrets?.filter((name) => words.has(name)),
      settings,
    },
  };
}

/** The chosen jobs, and those that they follow. */
export function onlyChosen<Whole extends Imported>(imported: Whole, only: readonly string[]): Whole {
  const byName = new Map(imported.bundle.jobs.map((job) => [job.name, job]));
  for (const [index, name] of only.entries()) {
    if (byName.has(name)) continue;
    throw invalidAt(`only[${index}]`, `The file has no job named ${quote(name)}.${didYouMean(name, byName.keys())}`);
  }
  const needed = new Set(only);
  const notes = [...imported.notes];
  // A set's loop also reaches what is added on the way.
  for (const name of needed) {
    for (const { job } of byName.get(name)?.after ?? []) {
      if (needed.has(job) || !byName.has(job)) continue;
      needed.add(job);
      notes.push({ level: "info", job, message: `It was not chosen, and comes along because ${name} follows it.` });
    }
  }
  const isKept = (name: string) => needed.has(name) || !byName.has(name);
  return withJobs(
    { ...imported, notes: notes.filter(({ job }) => job === undefined || isKept(job)) },
    imported.bundle.jobs.filter(({ name }) => needed.has(name)),
  );
}
