import { setImmediate as nextTurn } from "node:timers/promises";
import {
  didYouMean,
  type Fault,
  faultsUnder,
  invalid,
  invalidAt,
  type Job,
  parseDuration,
  quote,
  SavedJob,
} from "@belfry/model";
import { checkTimezone, refuseUnfit } from "@belfry/schedule";
import { asLines, type JobIndex, type JobRow, type RevisionRow } from "@belfry/store";
import { variablesIn } from "@belfry/template";
import { type LinkedJob, saveLinks } from "../flows/links.ts";
import { refuseUnknownChannels } from "../instance/channels.ts";
import type { Snapshot } from "../instance/instance.ts";
import type { Step } from "../ledger.ts";
import { makePlan, readLine, refuseBulkyParams, writeLine } from "../plans/plan.ts";
import { documentOf } from "../plans/plans.ts";
import type { Timetables } from "../plans/timetables.ts";
import { positionAt } from "../slots/position.ts";
import type { Desk } from "./desk.ts";
import { refuseIfWatched } from "./ownership.ts";

/** A job that has been found sound. */
export interface CheckedJob {
  job: SavedJob;
  document: string;
  jitterMs: number;
  secretNames: readonly string[];
  variableNames: readonly string[];
  /** Where it stood in the input. */
  path: string;
}

export interface Rules {
  queues: ReadonlySet<string>;
  calendars: Snapshot["exceptions"];
  channels: Snapshot["channels"];
  minInterval: string;
}

const LONGEST_TURN_MS = 10;
const KEY_ORDER = Object.keys(SavedJob.shape) as (keyof SavedJob)[];

/** Refuses jobs that could not work, with every fault under `pathOf` its job. Slots keep firing meanwhile. */
export async function checkJobs(desk: Desk, jobs: readonly Job[], rules: Rules, pathOf: (index: number) => string) {
  const now = desk.clock.now();
  const minIntervalMs = parseDuration(rules.minInterval);
  const fit = new Set<string>();
  const checked: CheckedJob[] = [];
  const faults: Fault[] = [];
  let turnBegan = desk.clock.elapsed();

  for (const [index, input] of jobs.entries()) {
    if (desk.clock.elapsed() - turnBegan > LONGEST_TURN_MS) {
      await nextTurn();
      turnBegan = desk.clock.elapsed();
    }
    const job: SavedJob = { ...input, timezone: input.timezone ?? desk.timezone };
    try {
      refuseUnknownQueue(job, rules.queues);
      refuseUnknownChannels(job.notify, rules.channels);
      const timing = JSON.stringify([job.schedules, job.timezone]);
      if (!fit.has(timing)) {
        checkTimezone(job.timezone);
        refuseUnfit(
          job.schedules,
          { timezone: job.timezone, anchor: now, calendars: rules.calendars },
          { now, minIntervalMs },
        );
        fit.add(timing);
      }
      checked.push(prepareToSave(job, desk, pathOf(index)));
    } catch (error) {
      faults.push(...faultsUnder(pathOf(index), error));
    }
  }
  if (faults.length > 0) throw invalid(faults);
  return checked;
}

function refuseUnknownQueue({ queue }: SavedJob, queues: Pick<ReadonlySet<string>, "has" | "keys">): void {
  if (queues.has(queue)) return;
  const remedy = didYouMean(queue, queues.keys()) || " Make it first, or in the same bundle.";
  throw invalidAt("queue", `There is no queue named ${quote(queue)}.${remedy}`);
}

export function prepareToSave(job: SavedJob, { performer }: Desk, path = ""): CheckedJob {
  const { secretNames, jitterMs, variants, after } = makePlan(job, 0, performer);
  if (job.params || job.matrix) refuseBulkyParams(job, undefined, variants.length);
  // In one key order, so that equal jobs are equal texts.
  const document = JSON.stringify(Object.fromEntries(KEY_ORDER.map((key) => [key, job[key]])));
  const variableNames = document.includes("vars")
    ? [
        ...variablesIn([{ ...job.action, run: undefined }, job.hook]),
        ...after.flatMap(({ condition }) => condition?.variableNames ?? []),
      ]
    : [];
  return { job, document, jitterMs, secretNames, variableNames, path };
}

function indexOf({ name, description = "", tags, queue, schedules, notify }: SavedJob): JobIndex {
  return {
    searchText: [name, description, ...tags].join("\n").toLowerCase(),
    tags: asLines(tags),
    calendars: asLines(schedules.flatMap((schedule) => schedule.except ?? [])),
    queue,
    notify: notify ? JSON.stringify(notify) : null,
    hasSlots: schedules.some((schedule) => !schedule.startup) ? 1 : 0,
    atStartup: schedules.some((schedule) => schedule.startup) ? 1 : 0,
  };
}

function timingOf(job: Pick<SavedJob, "schedules">): string {
  return JSON.stringify(job.schedules);
}

/** A damaged revision must not block its repair. */
export function readable(revision: RevisionRow | undefined): SavedJob | undefined {
  try {
    return revision && documentOf(revision);
  } catch {
    return undefined;
  }
}

/** What a revision's schedules counted from, if the new ones are the same. */
export function anchorKept(before: RevisionRow | undefined, job: Pick<SavedJob, "schedules">): number | undefined {
  const document = readable(before);
  return document && timingOf(document) === timingOf(job) ? before?.anchor : undefined;
}

/**
 * Stores jobs. A slot that fell due before this moment gets its verdict under the old revision, and the new one
 * begins after it: so saving loses no slot and starts none in the past.
 */
export async function saveJobs(
  step: Step,
  desk: Desk,
  jobs: readonly CheckedJob[],
  rules: { snapshot: Snapshot; timetables: Timetables; source?: string | null },
) {
  const { tables, now } = step;
  const { source = null } = rules;
  const stored = await tables.jobs.byNames(jobs.map(({ job }) => job.name));
  const revisions = new Map(
    (await tables.revisions.current(stored.map((row) => row.id))).map((row) => [row.jobId, row]),
  );
  const rows = new Map(stored.map((row) => [row.name, row]));
  const isUnchanged = ({ job, document }: CheckedJob) => {
    const row = rows.get(job.name);
    return row !== undefined && !row.deleted && row.problem === null && revisions.get(row.id)?.document === document;
  };
  const changing = jobs.filter((job) => !isUnchanged(job));
  const names = {
    created: [] as string[],
    updated: [] as string[],
    unchanged: jobs.filter(isUnchanged).map(({ job }) => job.name),
  };
  const existing = changing.flatMap(({ job }) => rows.get(job.name) ?? []);
  for (const row of existing) refuseIfWatched(desk, row, source);
  if (source !== null) {
    // An equal copy, as in an export, takes nothing from the file that is being watched.
    const isFree = (row: JobRow) => row.source !== source && rules.snapshot.sources.of(row.source).length === 0;
    await tables.jobs.setSource(
      stored.filter(isFree).map((row) => row.id),
      source,
    );
  }
  await desk.stager.accountForSetAside(step, existing);
  for (const row of await desk.stager.bringUpToDate(step, existing)) rows.set(row.name, row);

  const busy = new Set(await tables.runs.busyJobs(existing.map((row) => row.id)));
  const newIds = await tables.jobs.reserveIds(changing.length - existing.length);
  const [created, changed, newRevisions]: [(JobRow & JobIndex)[], (JobRow & JobIndex)[], RevisionRow[]] = [[], [], []];
  const linked: LinkedJob[] = [];
  for (const { job, document, jitterMs, path } of changing) {
    refuseUnknownQueue(job, rules.snapshot.queues);
    refuseUnknownChannels(job.notify, rules.snapshot.channels);
    const row = rows.get(job.name);
    const live = row?.deleted ? undefined : row;
    const anchor = anchorKept(live && revisions.get(live.id), job) ?? now;
    const plan = { job, anchor, jitterMs, timetable: rules.timetables.of(job, anchor) };
    const identity = {
      id: row?.id ?? (newIds[created.length] as number),
      name: job.name,
      revision: (row?.revision ?? 0) + 1,
    };
    (row ? changed : created).push({
      enabled: job.enabled ? 1 : 0,
      // Not first: V8 is many times slower to add fields to an object that begins with a spread.
      ...identity,
      // A job that leaves its file for a moment must not come back running.
      paused: live || (source !== null && row?.source) ? (row?.paused ?? 0) : 0,
      deleted: 0,
      failedFiring: live?.failedFiring ?? null,
      problem: null,
      source: source ?? live?.source ?? null,
      ...positionAt(
        plan,
        rules.timetables,
        { lastSlot: null, delayFrom: null, ...row, isBusy: busy.has(identity.id) },
        now,
      ),
      ...indexOf(job),
    });
    newRevisions.push({ jobId: identity.id, revision: identity.revision, document, savedAt: now, anchor });
    (live ? names.updated : names.created).push(job.name);
    const before = live && readable(revisions.get(live.id));
    step.deeds.push({ kind: "job", action: live ? "updated" : "created", name: job.name, before, after: job });
    if (live || job.after.length > 0) linked.push({ id: identity.id, job, path });
    step.touched.jobs.push(job.name, ...job.after.map((after) => after.job));
  }
  // The next save takes the same revision numbers.
  step.ifNotCommitted.push(() => desk.plans.forget(newRevisions));
  await tables.jobs.save(created, changed, newRevisions);
  if (linked.length > 0) await saveLinks(tables, linked);
  await redirectStranded(step, rules.snapshot, changing, busy);
  return names;
}

/** Mending a job's `node` also frees its runs that wait for a node which is away. */
async function redirectStranded(
  { tables }: Step,
  { roster }: Snapshot,
  saved: readonly CheckedJob[],
  busyJobIds: ReadonlySet<number>,
) {
  if (busyJobIds.size === 0) return;
  const nodes = new Map(saved.map(({ job }) => [job.name, job.node]));
  const redirected = [];
  for (const jobId of busyJobIds) {
    for (const { seq, job, status, line, variant } of await tables.runs.unfinished(jobId)) {
      const { queue, node, lane } = readLine(line);
      const wanted = nodes.get(job) ?? node;
      const isStranded = status === "queued" && roster.awaited(queue, node) !== undefined;
      const isOneOfAll = wanted === "all" && variant.endsWith(`@${node}`);
      if (isStranded && !isOneOfAll) redirected.push({ seq, line: writeLine({ queue, node: wanted, lane }) });
    }
  }
  await tables.runs.redirect(redirected);
}
