import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { isActive, type JobInput, SECOND } from "../../../packages/model/src/index.ts";
import type { BelfryProcess } from "../../support/belfry-process.ts";
import { allRuns, eventually } from "../../support/runs.ts";
import { startWitness } from "../../support/witness.ts";
import { type AuditedJob, audit, type Sighting } from "./audit.ts";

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
    url: `${witnessUrl}/?job=${name(index)}&slot={{ run.slot }}&delay=${delay}`,
  }));
  const command = {
    type: "command" as const,
    // A limit on file sizes that a test puts on the server is not meant for the ledger.
    run: 'ulimit -S -f hard; echo "$JOB $SLOT $BELFRY_RUN_ID" >> "$LEDGER"; echo working; sleep 0.3',
    env: { JOB: name(calls.length), SLOT: "{{ run.slot }}", LEDGER: ledger },
  };
  return [...calls, command];
}

/** Gives a server calls and commands that are due every second, and watches from outside what it executes. */
export async function startLoad(belfry: BelfryProcess) {
  const witness = await startWitness(({ query }, response) => setTimeout(() => response.end(), Number(query.delay)));
  const folder = mkdtempSync(join(tmpdir(), "belfry-ledger-"));
  const ledger = join(folder, "ledger");
  writeFileSync(ledger, "");

  const schedules = [{ cron: "* * * * * *" }];
  const jobs = POLICIES.flatMap((policy) => {
    const name = (index: number) => `${policy.onCrash}-${policy.missed}-${index}`;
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
    const calls = witness.calls.map(({ query, headers }) => [query.job, query.slot, headers["idempotency-key"]]);
    const commands = readFileSync(ledger, "utf8")
      .split("\n")
      .slice(0, -1)
      .map((line) => line.split(" "));
    return [...calls, ...commands].map(([job, slot, id]) => ({ job: `${job}`, slot: `${slot}`, runId: `${id}` }));
  }

  return {
    /** The first call to arrive from now on. */
    async nextCall() {
      const now = Date.now();
      const [call] = await witness.waitForCalls(1, ({ arrivedAt }) => arrivedAt > now);
      return call as NonNullable<typeof call>;
    },

    /** Lets every slot up to the next one reach its verdict, and audits them all. */
    async settleAndAudit() {
      const lastSlot = nextWholeSecond();
      await witness.waitForCalls(1, ({ query }) => Date.parse(query.slot ?? "") > lastSlot);
      const runs = await eventually("the last runs to end", async () => {
        const judged = (await allRuns(belfry)).filter(({ slot }) => !(Date.parse(slot ?? "") > lastSlot));
        return !judged.some(({ status }) => isActive(status)) && judged;
      });
      // The schedules began at some moment while they were being saved.
      const firstSlot = runs
        .map(({ slot }) => Date.parse(slot ?? ""))
        .reduce((first, slot) => (slot >= beforeSaving && slot < first ? slot : first), surelyDue);
      return {
        breaches: audit({ jobs, runs, sightings: sightings(), firstSlot, lastSlot }),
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
