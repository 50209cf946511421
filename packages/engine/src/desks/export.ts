import { setImmediate as nextTurn } from "node:timers/promises";
import { type Bundle, DEFAULT_QUEUE } from "@belfry/model";
import type { JobRow } from "@belfry/store";
import { Graph } from "../flows/graph.ts";
import { secretsOfChannel } from "../instance/channels.ts";
import { documentOf } from "../plans/plans.ts";
import { type Desk, requireJob } from "./desk.ts";
import { prepareToSave } from "./save-jobs.ts";

const JOBS_PER_READ = 500;

async function* rowsOf({ store }: Desk, flow: string | undefined): AsyncGenerator<JobRow[]> {
  if (flow !== undefined) {
    await requireJob(store, flow);
    yield await store.jobs.byNames(new Graph(await store.flows.allLinks()).flowOf(flow));
    return;
  }
  for (let rows = await store.jobs.after(0, JOBS_PER_READ); rows.length > 0;) {
    yield rows.filter((row) => !row.deleted);
    await nextTurn();
    rows = await store.jobs.after(rows.at(-1)?.id ?? 0, JOBS_PER_READ);
  }
}

/** Everything, or one flow with what it uses. Secrets go only by name, and so do variables unless `values` is set. */
export async function exportBundle(desk: Desk, { flow, values }: { flow?: string; values?: boolean }): Promise<Bundle> {
  const { queues, calendars, vars, secrets, chosenSettings } = desk.instance.current;
  const checked = [];
  for await (const rows of rowsOf(desk, flow)) {
    const revisions = await desk.store.revisions.current(rows.map((row) => row.id));
    checked.push(...revisions.map((revision) => prepareToSave(documentOf(revision), desk)));
  }
  const jobs = checked.map(({ job }) => job).sort((a, b) => (a.name < b.name ? -1 : 1));
  const isAll = flow === undefined;
  const usedQueues = new Set(jobs.map((job) => job.queue));
  const usedCalendars = new Set(jobs.flatMap((job) => job.schedules.flatMap((schedule) => schedule.except ?? [])));
  const varNames = new Set([...(isAll ? Object.keys(vars) : []), ...checked.flatMap((job) => job.variableNames)]);
  const usedChannels = new Set(jobs.flatMap((job) => job.notify?.map((rule) => rule.channel) ?? []));
  const channels = [...desk.instance.current.channels.values()].filter(({ name }) => isAll || usedChannels.has(name));
  const secretNames = [...checked.flatMap((job) => job.secretNames), ...channels.flatMap((it) => secretsOfChannel(it))];
  // The addresses belong to this installation, and a flow does not bring limits for everybody's default queue.
  const { publicUrl: _public, pingUrl: _ping, ...settings } = chosenSettings;
  const isWanted = ({ name, ...limits }: { name: string }) =>
    name === DEFAULT_QUEUE ? isAll && Object.keys(limits).length > 0 : isAll || usedQueues.has(name);

  return {
    jobs,
    queues: [...queues.values()].map((queue) => queue.document).filter(isWanted),
    calendars: calendars.filter(({ name }) => isAll || usedCalendars.has(name)),
    ...(channels.length > 0 && { channels }),
    vars: Object.fromEntries(
      [...varNames].sort().map((name) => [name, (values && Object.hasOwn(vars, name) ? vars[name] : null) ?? null]),
    ),
    secrets: [...new Set([...(isAll ? secrets.keys() : []), ...secretNames])].sort(),
    // In one order, whichever was chosen first.
    ...(isAll && { settings: Object.fromEntries(Object.entries(settings).sort(([a], [b]) => (a < b ? -1 : 1))) }),
  };
}
