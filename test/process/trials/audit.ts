import { type Job, type Run, SECOND, toInstant } from "../../../packages/model/src/index.ts";

/** One execution, as seen from outside Belfry. */
export interface Sighting {
  job: string;
  slot: string;
  /** The Idempotency-Key of a call, or the BELFRY_RUN_ID of a command. */
  runId: string;
  node: string;
}

export type AuditedJob = Pick<Job, "name" | "onCrash" | "missed" | "overlap" | "node">;
export type AuditedRun = Pick<
  Run,
  "id" | "job" | "status" | "slot" | "lastSlot" | "count" | "attempts" | "reason" | "node"
>;

export interface Evidence {
  /** Each is due every second, and its action always succeeds. */
  jobs: AuditedJob[];
  runs: AuditedRun[];
  sightings: Sighting[];
  firstSlot: number;
  /** Later slots are not judged. */
  lastSlot: number;
  /** The nodes that were surely there at a slot, and so owe it a run of each `node: all` job. */
  presentAt(slot: number): string[];
}

function secondsFrom(first: number, last: number): string[] {
  return Array.from({ length: (last - first) / SECOND + 1 }, (_, n) => toInstant(first + n * SECOND));
}

function slotsOf({ slot, lastSlot }: AuditedRun): string[] {
  return secondsFrom(Date.parse(slot ?? ""), Date.parse(lastSlot ?? slot ?? ""));
}

function mayEndAs(job: AuditedJob, status: Run["status"]): boolean {
  if (status === "interrupted") return job.onCrash === "report";
  if (status === "missed") return job.missed !== "all";
  if (status === "skipped") return job.overlap === "skip";
  return status === "succeeded";
}

function breachOfRun(job: AuditedJob, run: AuditedRun, seen: Sighting[]): string | undefined {
  if (run.count !== slotsOf(run).length) return `lies in a stretch of ${slotsOf(run).length} that counts ${run.count}`;
  if (!mayEndAs(job, run.status)) return `ended as ${run.status} (${run.reason})`;
  if (run.status !== "succeeded" && !run.reason) return `is ${run.status} with no reason`;
  if (run.status === "succeeded" && seen.length === 0) return "succeeded, but was never executed";
  if (job.onCrash === "report" && seen.length > 1) return `was executed ${seen.length} times`;
  if (seen.length > run.attempts) return `was executed ${seen.length} times in ${run.attempts} recorded attempts`;
  if (seen.some(({ runId }) => runId !== run.id)) return "was executed under an id that is not its run's";
  return undefined;
}

function breachOnOneNode(job: AuditedJob, records: AuditedRun[], seen: Sighting[]): string | undefined {
  const [run] = records;
  return run && records.length === 1 ? breachOfRun(job, run, seen) : `has ${records.length} records`;
}

/** A missed slot has one record for all nodes. A skipped one has a record for each, which does not say whose it is. */
function breachOnAllNodes(job: AuditedJob, records: AuditedRun[], seen: Sighting[], present: string[]) {
  if (records.length === 0 || records.some(({ status }) => status === "missed")) {
    return breachOnOneNode(job, records, seen);
  }
  const served = records.flatMap(({ node }) => node ?? []);
  if (new Set(served).size < served.length) return `has two records for one node, among ${served}`;
  const unserved = present.filter((node) => !served.includes(node));
  if (unserved.length > records.length - served.length) return `lacks a record for one of ${unserved}`;
  const stray = seen.find(({ node }) => !served.includes(node));
  if (stray) return `was executed on ${stray.node}, which has no run of it`;
  const seenOf = (run: AuditedRun) => seen.filter(({ node }) => node === run.node);
  return records.map((run) => breachOfRun(job, run, seenOf(run))).find(Boolean);
}

function bySlot<Item extends { job: string }>(items: Item[], slots: (item: Item) => string[]) {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    for (const key of slots(item).map((slot) => `${item.job} at ${slot}`)) {
      groups.set(key, [...(groups.get(key) ?? []), item]);
    }
  }
  return groups;
}

/** Holds Belfry's records against what was really executed. Answers with a sentence for each broken promise. */
export function audit({ jobs, runs, sightings, firstSlot, lastSlot, presentAt }: Evidence): string[] {
  const records = bySlot(runs, slotsOf);
  const seen = bySlot(sightings, ({ slot }) => [slot]);
  const breaches = jobs.flatMap((job) =>
    secondsFrom(firstSlot, lastSlot).flatMap((slot) => {
      const key = `${job.name} at ${slot}`;
      const breachOf = job.node === "all" ? breachOnAllNodes : breachOnOneNode;
      const breach = breachOf(job, records.get(key) ?? [], seen.get(key) ?? [], presentAt(Date.parse(slot)));
      return breach ? [`${key} ${breach}`] : [];
    }),
  );
  const strays = [...runs, ...sightings].filter(({ slot }) => {
    const instant = Date.parse(slot ?? "");
    return !(instant >= firstSlot && instant % SECOND === 0);
  });
  return [...breaches, ...strays.map(({ job, slot }) => `${job} at ${slot} is not a slot of its schedule`)];
}
