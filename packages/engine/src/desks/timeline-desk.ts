import { setImmediate as nextTurn } from "node:timers/promises";
import { DAY, invalidAt, type Lane, toInstant } from "@belfry/model";
import { type Grid, isNarrowed, type JobRow } from "@belfry/store";
import type { Engine } from "../engine-api.ts";
import type { ScheduledPlan } from "../plans/plan.ts";
import { Unreadable } from "../plans/plans.ts";
import { isDry } from "../runs/intake.ts";
import { delaySlot } from "../slots/position.ts";
import { type Desk, readJobFilter } from "./desk.ts";
import { windowsBefore } from "./find-runs.ts";
import { pageOfJobs } from "./job-desk.ts";

const LONGEST_SPAN_MS = 93 * DAY;
const PARTS_OF_A_LANE = 240;
const RUNS_FOR_USUAL_LENGTH = 7;
const JOBS_PER_TURN = 10;
/** A screenful. Each read waits its turn behind one of the load's, which are slow. */
const LANES_PER_READ = 40;
const JOBS_IN_SAMPLE = 1000;

function gridOf(span: { from: string; until: string }, parts: number, now: number): Grid {
  const [from, until] = [Date.parse(span.from), Date.parse(span.until)];
  if (until <= from) throw invalidAt("until", 'It must lie after "from".');
  if (until - from > LONGEST_SPAN_MS) throw invalidAt("until", "A timeline covers at most 93 days. Ask for less.");
  return { from, until, partMs: Math.ceil((until - from) / parts), now };
}

/** A job's coming runs, gathered by the part of the grid in which they begin. */
function* futureOf(plan: ScheduledPlan, job: JobRow, usualMs: number, { from, until, partMs, now }: Grid) {
  if (job.paused || !job.enabled || job.problem !== null) return;
  const { timetable, jitterMs } = plan;
  const endOfPart = (time: number) => Math.min(until, from + (Math.floor((time - from) / partMs) + 1) * partMs - 1);
  const earliest = Math.max(now, from - usualMs - 1);

  for (let slot = timetable.nextRun(earliest - jitterMs); slot !== null && slot + jitterMs <= until;) {
    const end = endOfPart(slot + jitterMs) - jitterMs;
    const next = timetable.nextRun(slot);
    const { count, last } = next !== null && next <= end ? timetable.span(slot - 1, end) : { count: 1, last: slot };
    yield { from: slot + jitterMs, until: (last ?? slot) + jitterMs + usualMs, count };
    slot = count > 1 ? timetable.nextRun(end) : next;
  }
  // Where a fixed delay leads is known only for its next run; the later ones are reckoned from the usual length.
  for (let slot = delaySlot(plan, job.delayFrom); slot !== null && slot <= until;) {
    const pace = (timetable.afterFinish(slot + usualMs) ?? Number.POSITIVE_INFINITY) - slot;
    const count = 1 + Math.floor(((slot < from ? from - 1 : endOfPart(slot)) - slot) / pace);
    const end = slot + (count > 1 ? (count - 1) * pace : 0) + usualMs;
    if (slot >= from) yield { from: slot, until: end, count };
    slot = timetable.afterFinish(end);
  }
}

export function timelineDesk(desk: Desk): Engine["timeline"] {
  const { store, plans, clock, instance } = desk;

  /** A few jobs at a time, so that no slot waits for a timeline. */
  async function* forecasts(all: readonly JobRow[], grid: Grid) {
    for (let start = 0; start < all.length; start += JOBS_PER_TURN) {
      const jobs = all.slice(start, start + JOBS_PER_TURN);
      const current = await plans.current(store, jobs);
      const recent = await store.history.recent(
        jobs.map((job) => job.id),
        RUNS_FOR_USUAL_LENGTH,
      );
      yield jobs.map((job, index) => {
        const own = recent.filter((run) => run.jobId === job.id && !isDry(run));
        const lengths = own
          .filter((run) => run.status === "succeeded")
          .map(({ startedAt, finishedAt }) => (finishedAt ?? 0) - (startedAt ?? finishedAt ?? 0))
          .sort((a, b) => a - b);
        const usualMs = lengths[lengths.length >> 1] ?? null;
        const plan = current[index];
        const isKnown = plan && !(plan instanceof Unreadable) && !instance.current.paused;
        const future = isKnown ? [...futureOf(plan, job, usualMs ?? 0, grid)] : [];
        const likelyEnds = own.flatMap(({ status, startedAt }) =>
          status === "running" && startedAt !== null ? startedAt + (usualMs ?? 0) : [],
        );
        return { job, usualMs, future, likelyEnds, runsEach: isKnown ? plan.variants.length : 0 };
      });
      await nextTurn();
    }
  }

  return {
    async lanes(query) {
      const grid = gridOf(query, PARTS_OF_A_LANE, clock.now());
      const { rows, cursor } = await pageOfJobs(store, query);
      const written = (it: { from: number; until: number; count: number }) => ({
        from: toInstant(it.from),
        until: toInstant(it.until),
        count: it.count,
      });
      const items: Lane[] = [];
      for (let start = 0; start < rows.length; start += LANES_PER_READ) {
        const jobs = rows.slice(start, start + LANES_PER_READ);
        const groups = await store.aside.spans.ofJobs(
          jobs.map((job) => job.id),
          grid,
        );
        for await (const some of forecasts(jobs, grid)) {
          for (const { job, usualMs, future } of some) {
            const past = groups
              .filter((group) => group.jobId === job.id)
              .map((group) => ({ ...written(group), status: group.status, runId: group.id }));
            items.push({ job: job.name, paused: job.paused === 1, usualMs, past, future: future.map(written) });
          }
        }
      }
      return { items, cursor };
    },

    async load(query) {
      const grid = gridOf(query, query.buckets, clock.now());
      const runs = new Array<number>(query.buckets).fill(0);
      const add = (firstPart: number, lastPart: number, count: number) => {
        for (let part = Math.max(0, firstPart); part <= Math.min(lastPart, runs.length - 1); part++) {
          runs[part] = (runs[part] ?? 0) + count;
        }
      };
      const filter = readJobFilter(query);
      const ids = await store.aside.jobList.idsMatching(filter);

      const addPast = async (which: Parameters<typeof store.spans.load>[0]) => {
        const groups = await store.aside.spans.load(which, grid, isNarrowed(filter) ? ids : undefined);
        for (const { firstPart, lastPart, count } of groups) add(firstPart, lastPart, count);
      };
      await addPast("unfinished");
      for await (const window of windowsBefore(store, Number.MAX_SAFE_INTEGER, grid.from)) await addPast(window);

      // Steps of the golden ratio, so that the sample does not fall in with a pattern in which the jobs were made.
      const sample = new Set(
        ids.length <= JOBS_IN_SAMPLE
          ? ids
          : Array.from(
              { length: JOBS_IN_SAMPLE },
              (_, n) => ids[Math.floor(((n * 0.618033988749895) % 1) * ids.length)] ?? 0,
            ),
      );
      const weight = ids.length / sample.size;
      const partOf = (time: number) => Math.floor((time - grid.from) / grid.partMs);
      const jobs = grid.until > grid.now ? await store.jobList.withIds([...sample]) : [];
      for await (const some of forecasts(jobs, grid)) {
        for (const { future, likelyEnds, runsEach, usualMs } of some) {
          for (const end of likelyEnds) add(partOf(grid.now) + 1, partOf(end), weight);
          for (const { from, count } of future) {
            add(partOf(from), partOf(from + (usualMs ?? 0)), count * runsEach * weight);
          }
        }
      }
      return { runs: runs.map(Math.round), estimated: jobs.length > 0 && sample.size < ids.length };
    },
  };
}
