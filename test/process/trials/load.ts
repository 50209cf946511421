import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { isActive, type JobInput, type JobView, type Page, SECOND } from "../../../packages/model/src/index.ts";
import type { BelfryProcess } from "../../support/belfry-process.ts";
import { allRuns, eventually } from "../../support/runs.ts";
import { type Call, startWitness } from "../../support/witness.ts";
import { type AuditedJob, audit, type Evidence, type Sighting } from "./audit.ts";

const POLICIES = (["report", "rerun"] as const).flatMap((onCrash) => [
  { onCrash, missed: "all", overlap: "allow" } as const,
  { onCrash, missed: "once", overlap: "skip" } as const,
]);

/** The slowest is longer than a second, so that some call is in flight at any moment, and some slots overlap. */
const ANSWER_AFTER_MS = [0, 0, 0, 0, 5, 50, 400, 1200];

const nextWholeSecond = () => (Math.floor(Date.now() / SECOND) + 1) * SECOND;

function actionsCalling(witnessUrl: string, ledger: string, name: (index: number) => string): JobInput["action"][] {
  const calls = ANSWER_AFTER_MS.map((delay, index) => ({
    type: "http" as const,
    url: `${witnessUrl}/?job=${name(index)}&slot={{ run.slot }}&node={{ run.node }}&delay=${delay}`,
  }));
  const command = {
    type: "command" as const,
    // A limit on file sizes that a test puts on the server is not meant for the ledger.
    run: 'ulimit -S -f hard; echo "$JOB $SLOT $BELFRY_RUN_ID $ON" >> "$LEDGER"; echo working; sleep 0.3',
    env: { JOB: name(calls.length), SLOT: "{{ run.slot }}", ON: "{{ run.node }}", LEDGER: ledger },
  };
  return [...calls, command];
}

export type Load = Awaited<ReturnType<typeof startLoad>>;

/**
 * Gives a server calls and commands that are due every second, and watches from outside what it executes. There is one
 * set of jobs for each of `placements`, which is their `node` and the first word of their names.
 */
export async function startLoad(belfry: BelfryProcess, placements = ["any"]) {
  const witness = await startWitness(({ query }, response) => setTimeout(() => response.end(), Number(query.delay)));
  const folder = mkdtempSync(join(tmpdir(), "belfry-ledger-"));
  const ledger = join(folder, "ledger");
  writeFileSync(ledger, "");

  const schedules = [{ cron: "* * * * * *" }];
  const policies = placements.flatMap((node) => POLICIES.map((policy) => ({ ...policy, node })));
  const jobs = policies.flatMap((policy) => {
    const name = (index: number) => `${policy.node}-${policy.onCrash}-${policy.missed}-${index}`;
    return actionsCalling(witness.url, ledger, name).map((action, index): JobInput & AuditedJob => ({
      name: name(index),
      schedules,
      action,
      ...policy,
    }));
  });
  const beforeSaving = Date.now();
  // Retention must not remove the evidence.
  await belfry.api("POST", "/api/apply", { jobs, settings: { keepRuns: 1_000_000, keepFailures: 1_000_000 } });
  const surelyDue = nextWholeSecond();

  function sightings(): Sighting[] {
    const calls = witness.calls.map(({ query, headers }) => [
      query.job,
      query.slot,
      headers["idempotency-key"],
      query.node,
    ]);
    const commands = readFileSync(ledger, "utf8")
      .split("\n")
      .slice(0, -1)
      .map((line) => line.split(" "));
    return [...calls, ...commands].map(([job, slot, id, node]) => ({
      job: `${job}`,
      slot: `${slot}`,
      runId: `${id}`,
      node: `${node}`,
    }));
  }

  const firstCall = async (matches: (call: Call) => boolean) => (await witness.waitForCalls(1, matches))[0] as Call;

  return {
    calls: witness.calls,

    /** The first call to arrive from now on. */
    nextCall() {
      const now = Date.now();
      return firstCall(({ arrivedAt }) => arrivedAt > now);
    },

    /** The first call for a slot that is still to come, by a job of this placement, and from `node` if one is named. */
    nextSlotCall(placement: string, node?: string) {
      const now = Date.now();
      return firstCall(
        ({ query }) =>
          Date.parse(query.slot ?? "") > now &&
          query.job?.split("-")[0] === placement &&
          (!node || query.node === node),
      );
    },

    /** Lets every slot up to the next one reach its verdict, and audits them all. */
    async settleAndAudit(presentAt: Evidence["presentAt"] = () => []) {
      const lastSlot = nextWholeSecond();
      await eventually("every job to move past the last slot", async () => {
        const { items } = await belfry.api<Page<JobView>>("GET", "/api/jobs?limit=1000");
        return items.every(({ nextRunAt }) => Date.parse(nextRunAt ?? "") > lastSlot);
      });
      const runs = await eventually("the last runs to end", async () => {
        const judged = (await allRuns(belfry)).filter(({ slot }) => !(Date.parse(slot ?? "") > lastSlot));
        return !judged.some(({ status }) => isActive(status)) && judged;
      });
      // The schedules began at some moment while they were being saved.
      const firstSlot = runs
        .map(({ slot }) => Date.parse(slot ?? ""))
        .reduce((first, slot) => (slot >= beforeSaving && slot < first ? slot : first), surelyDue);
      return {
        breaches: audit({ jobs, runs, sightings: sightings(), firstSlot, lastSlot, presentAt }),
        slots: jobs.length * ((lastSlot - firstSlot) / SECOND + 1),
        runs,
      };
    },

    async close(): Promise<void> {
      await witness.close();
      rmSync(folder, { recursive: true });
    },
  };
}
