import { EventEmitter, once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { PgBoss } from "pg-boss";
import type { BenchJob } from "./contender.ts";
import { get } from "./http-client.ts";
import { answerParent } from "./parent.ts";
import { sleepUntil, wholeSecondAfter } from "./workload.ts";

const QUEUE = "bench";
const [connectionString, mode, watches] = process.argv.slice(2);
const REGISTERED_AT_ONCE = 1000;
const CATCHING_UP_MS_PER_JOB = 20;
const SHORTEST_POLL = { pollingIntervalSeconds: 0.5, notifyPollingIntervalSeconds: 0.5 };
const WORKERS = { ...SHORTEST_POLL, localConcurrency: 4, batchSize: 500, burstWhenBatchFull: true };
// Its defaults find a killed worker's jobs only after a quarter of an hour.
const QUICK_WATCH = watches === "workers" && { superviseIntervalSeconds: 1, monitorIntervalSeconds: 1 };
const QUICK_CRON = watches !== "nothing" && { cronMonitorIntervalSeconds: 1 };

// Completed jobs are kept, as they are by default: that is the history.
const boss = await new PgBoss({ connectionString, useListenNotify: true, schedule: false, ...QUICK_WATCH }).start();
await boss.createQueue(QUEUE, { notify: true, ...(QUICK_WATCH && { expireInSeconds: 5 }) });
const progress = new EventEmitter();
await boss.work<{ url: string }>(QUEUE, WORKERS, async (jobs) => {
  progress.emit("working");
  await Promise.all(jobs.map((job) => get(job.data.url)));
});

const startCron = () => new PgBoss({ connectionString, supervise: false, ...QUICK_CRON }).start();
// After a restart.
if (await boss.getSchedules(QUEUE, "job-0").then(({ length }) => length > 0)) await startCron();

/** `precision: "second"` is no quicker for a herd: it tests every schedule against each of the last 60 seconds. */
async function schedule(jobs: BenchJob[]): Promise<void> {
  const isEverySecond = jobs[0]?.cron.startsWith("* ");
  const catchingUpMs = jobs.length * CATCHING_UP_MS_PER_JOB;
  const precision = isEverySecond ? "second" : "minute";
  while (jobs.length > 0) {
    const registered = jobs
      .splice(0, REGISTERED_AT_ONCE)
      .map(({ name, cron, timezone, url }) =>
        boss.schedule(QUEUE, cron, { url }, { key: name, tz: timezone, precision }),
      );
    await Promise.all(registered);
  }
  // Started only now, so that its passes do not slow the registering. It ticks at whole seconds from its start.
  if (isEverySecond) await sleepUntil(wholeSecondAfter(Date.now()));
  await startCron();
  // Its first pass takes seconds. Neither that nor the ticks that pile up behind it are part of the steady load.
  if (isEverySecond) await once(progress, "working").then(() => sleep(catchingUpMs));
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
