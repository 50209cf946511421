import { PgBoss } from "pg-boss";
import type { BenchJob } from "./contender.ts";
import { get } from "./http-client.ts";
import { answerParent } from "./parent.ts";

const QUEUE = "bench";
const [connectionString, mode] = process.argv.slice(2);
const SHORTEST_POLL = { pollingIntervalSeconds: 0.5, notifyPollingIntervalSeconds: 0.5 };
const WORKERS = { ...SHORTEST_POLL, localConcurrency: 4, batchSize: 500, burstWhenBatchFull: true };

// Completed jobs are kept, as they are by default: that is the history.
const boss = await new PgBoss({ connectionString, useListenNotify: true, schedule: false }).start();
await boss.createQueue(QUEUE, { notify: true });
await boss.work<{ url: string }>(QUEUE, WORKERS, async (jobs) => {
  await Promise.all(jobs.map((job) => get(job.data.url)));
});

/** `precision: "second"` is no quicker for a herd: it tests every schedule against each of the last 60 seconds. */
async function schedule(jobs: BenchJob[]): Promise<void> {
  await Promise.all(
    jobs.map(({ name, cron, timezone, url }) => boss.schedule(QUEUE, cron, { url }, { key: name, tz: timezone })),
  );
  // Started only now, so that its passes do not slow the registering.
  await new PgBoss({ connectionString, supervise: false, cronMonitorIntervalSeconds: 1 }).start();
}

/** The best that pg-boss can do: it is handed a herd's jobs beforehand, and has no schedule to read or advance. */
async function insertAhead(jobs: BenchJob[]): Promise<void> {
  const [startAfter] = jobs.slice(0, 1).flatMap(({ cron, timezone }) => boss.previewSchedule(cron, { tz: timezone }));
  await boss.insert(
    QUEUE,
    jobs.map(({ url }) => ({ data: { url }, startAfter })),
  );
}

answerParent(mode === "ahead" ? insertAhead : schedule);
