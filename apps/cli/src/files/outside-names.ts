import { type Bundle, DEFAULT_QUEUE, didYouMean, type Fault, Job, quote } from "@belfry/model";
import { STAND_INS, UNREAD_UPSTREAM } from "./stand-ins.ts";

/** Looking for a near name takes a pass over all names. */
const MOST_SUGGESTIONS = 100;

/** What a bundle uses and does not hold, which only a server can know, and the bundle with stand-ins for it. */
export function outsideNames(bundle: Bundle): { uses: Fault[]; completed: Bundle } {
  const { jobs, queues = [], calendars = [], channels = [], settings } = bundle;
  const namesOf = (items: { name: string }[]) => items.map(({ name }) => name);
  const inside = {
    job: new Set(namesOf(jobs)),
    queue: new Set([DEFAULT_QUEUE, ...namesOf(queues)]),
    calendar: new Set(namesOf(calendars)),
    channel: new Set(namesOf(channels)),
  };
  const outside = {
    job: new Set<string>(),
    queue: new Set<string>(),
    calendar: new Set<string>(),
    channel: new Set<string>(),
  };
  const uses: Fault[] = [];

  function use(kind: keyof typeof inside, name: string, path: string): void {
    if (inside[kind].has(name)) return;
    outside[kind].add(name);
    if (name === UNREAD_UPSTREAM) return;
    const near = uses.length < MOST_SUGGESTIONS ? didYouMean(name, inside[kind]) : "";
    uses.push({ path, message: `There is no ${kind} named ${quote(name)} in this file.${near}` });
  }

  function useChannels(rules: Job["notify"], owner: string): void {
    for (const [at, { channel }] of (rules ?? []).entries()) use("channel", channel, `${owner}.notify[${at}].channel`);
  }

  useChannels(settings?.notify, "settings");
  for (const [index, { queue, schedules, after, notify }] of jobs.entries()) {
    useChannels(notify, `jobs[${index}]`);
    use("queue", queue, `jobs[${index}].queue`);
    for (const [at, { job }] of after.entries()) use("job", job, `jobs[${index}].after[${at}].job`);
    for (const [at, { except = [] }] of schedules.entries()) {
      for (const [nth, name] of except.entries())
        use("calendar", name, `jobs[${index}].schedules[${at}].except[${nth}]`);
    }
  }

  // Whether one start can lead to all of a join's jobs depends on links that are not here.
  const own = outside.job.size > 0 ? jobs.map((job): Job => ({ ...job, join: "any" })) : jobs;
  const completed = {
    ...bundle,
    jobs: [...own, ...Array.from(outside.job, (name) => Job.parse(STAND_INS.jobs(name)))],
    queues: [...queues, ...Array.from(outside.queue, STAND_INS.queues)],
    calendars: [...calendars, ...Array.from(outside.calendar, STAND_INS.calendars)],
    channels: [...channels, ...Array.from(outside.channel, STAND_INS.channels)],
  };
  return { uses, completed };
}
