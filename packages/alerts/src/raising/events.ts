import { HOUR, isOn, type Notify, plural, toInstant } from "@belfry/model";
import type { EventRow, WatchedRun } from "@belfry/store";
import { type AlertParts, BATCH, type Chore, NEVER } from "../parts.ts";
import { Docket, type RuledJob } from "./docket.ts";
import { tellIfTooLong } from "./long-runs.ts";
import { Streaks } from "./streaks.ts";

function tellMissed(docket: Docket, job: RuledJob, run: WatchedRun, at: number): void {
  const slots = run.count === 1 ? "The slot at" : `${plural(run.count, "slot")} from`;
  const reason = `${slots} ${toInstant(run.slot)} did not run. ${run.reason ?? ""}`.trim();
  // A stretch of missed slots may grow with every slot.
  const key = `${run.id} ${Math.floor((at - (run.slot ?? 0)) / HOUR)}`;
  for (const rule of job.rules) {
    if (isOn(rule, "missed")) docket.tell(job, rule, { kind: "missed", at, runId: run.id, reason }, key);
  }
}

function tellOutput(docket: Docket, job: RuledJob, run: WatchedRun, at: number): void {
  const reason = run.status === "succeeded" ? "The run succeeded." : (run.reason ?? "The run did not succeed.");
  for (const rule of job.rules) {
    if (isOn(rule, "output")) docket.tell(job, rule, { kind: "output", at, runId: run.id, reason }, run.id);
  }
}

function tellNodeLost(docket: Docket, { node, at }: EventRow, rules: readonly Notify[]): void {
  const reason = "It fell silent, or ended without stopping. What it was running is taken as interrupted.";
  for (const rule of rules) {
    docket.tell({ id: null, name: node ?? "" }, rule, { kind: "nodeLost", at, runId: null, reason }, `${node} ${at}`);
  }
}

/** Turns stored events into alerts, and removes them in the same transaction. */
export function raiseFromEvents(parts: AlertParts): Chore {
  const { store, engine } = parts;

  async function raise(docket: Docket): Promise<void> {
    const { tables } = docket;
    const events = await tables.events.after(0, BATCH);
    // Only with no event left is it known how a job stands.
    const ripe = events.length < BATCH ? await tables.streaks.ripe(BATCH) : [];
    const jobIds = [...ripe, ...events.flatMap(({ jobId }) => jobId ?? [])];
    const jobs = await docket.load(jobIds);
    const streaks = await Streaks.load(docket, jobIds, events);

    for (const event of events) {
      const { kind, at } = event;
      const [job, run] = [jobs.get(event.jobId ?? 0), streaks.runs.get(event.runSeq)];
      if (kind === "nodeLost") tellNodeLost(docket, event, engine.settings.get().notify);
      if (!job) continue;
      if (kind === "failed" || kind === "succeeded") streaks[kind](job, event);
      if (!run) continue;
      if (kind === "missed") tellMissed(docket, job, run, at);
      if (kind === "printed") tellOutput(docket, job, run, at);
      if (kind === "overran") tellIfTooLong(docket, job, run);
    }
    await tables.streaks.replace(jobIds, streaks.conclude(jobs.values()));
    await tables.events.remove(events.map(({ seq }) => seq));
  }

  return async () => {
    if ((await store.events.after(0, 1)).length === 0 && (await store.streaks.ripe(1)).length === 0) return NEVER;
    await Docket.raise(parts, raise);
    return 0;
  };
}
