import { Queue, Worker } from "bullmq";
import { answerParent } from "./child.ts";
import type { BenchJob } from "./contender.ts";
import { get } from "./http-client.ts";

const [port, concurrency] = process.argv.slice(2).map(Number);
const connection = { host: "127.0.0.1", port };

// Completed jobs are kept, as they are by default: that is the history.
const queue = new Queue("bench", { connection });
const worker = new Worker<{ url: string }>("bench", (job) => get(job.data.url), { connection, concurrency });
await worker.waitUntilReady();

answerParent(async (jobs: BenchJob[]) => {
  await Promise.all(
    jobs.map(({ name, cron, timezone, url }) =>
      queue.upsertJobScheduler(name, { pattern: cron, tz: timezone }, { name, data: { url } }),
    ),
  );
});
