import { Queue, Worker } from "bullmq";
import type { BenchJob } from "./contender.ts";
import { get } from "./http-client.ts";
import { answerParent } from "./parent.ts";

const REGISTERED_AT_ONCE = 1000;
const [port, concurrency] = process.argv.slice(2).map(Number);
const connection = { host: "127.0.0.1", port };
// Its defaults find a killed worker's jobs only after a minute.
const QUICK_RECOVERY = { lockDuration: 5000, stalledInterval: 5000 };

// Completed jobs are kept, as they are by default: that is the history.
const queue = new Queue("bench", { connection });
const worker = new Worker<Pick<BenchJob, "url" | "headers">>("bench", ({ data }) => get(data.url, data.headers), {
  connection,
  concurrency,
  ...QUICK_RECOVERY,
});
await worker.waitUntilReady();

answerParent(async (jobs: BenchJob[]) => {
  while (jobs.length > 0) {
    const registered = jobs
      .splice(0, REGISTERED_AT_ONCE)
      .map(({ name, cron, timezone, ...data }) =>
        queue.upsertJobScheduler(name, { pattern: cron, tz: timezone }, { name, data }),
      );
    await Promise.all(registered);
  }
});
