import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { program } from "commander";
import { type AlertMessage, MINUTE, type Page, type Run, SECOND } from "../packages/model/src/index.ts";
import { startBelfry } from "../test/support/belfry-process.ts";
import { machine, milliseconds, percentile, wholeNumber } from "./figures.ts";

const JOBS_PER_REQUEST = 10_000;

const { jobs, failing, silent } = program
  .description(
    "How soon a lone failure is told, and what a flood of failures sends and costs a job that runs each second.",
  )
  .option("--jobs <count>", "jobs under the default rule", wholeNumber, 100_000)
  .option("--failing <count>", "those of them that fail in one slot", wholeNumber, 10_000)
  .option("--silent", "the same flood with no channel, to compare")
  .parse()
  .opts<{ jobs: number; failing: number; silent?: boolean }>();

const messages: { at: number; bytes: number; total: number }[] = [];
let lastFailureAt = 0;
let failures = 0;
const receiver = createServer(async (request, response) => {
  const body = await text(request);
  if (request.url === "/hook") {
    messages.push({ at: Date.now(), bytes: Buffer.byteLength(body), total: (JSON.parse(body) as AlertMessage).total });
  }
  if (request.url === "/fail") [lastFailureAt, failures] = [Date.now(), failures + 1];
  response.writeHead(request.url === "/fail" ? 500 : 200).end();
});
await once(receiver.listen(0, "127.0.0.1", 4096), "listening");
const url = `http://127.0.0.1:${(receiver.address() as AddressInfo).port}`;
const calling = (path: string) => ({ type: "http", url: url + path });

async function untilTold(count: number): Promise<void> {
  const told = () => messages.reduce((sum, { total }) => sum + total, 0);
  while ((silent ? failures : told()) < count) await sleep(20);
}

const belfry = await startBelfry();

async function addJobs(prefix: string, count: number, schedules: object[]): Promise<void> {
  for (let done = 0; done < count; done += JOBS_PER_REQUEST) {
    const names = Array.from({ length: Math.min(JOBS_PER_REQUEST, count - done) }, (_, n) => `${prefix}-${done + n}`);
    await belfry.api("POST", "/api/apply", {
      jobs: names.map((name) => ({ name, schedules, action: calling("/fail") })),
    });
  }
}

try {
  console.log(machine());
  if (!silent) {
    await belfry.api("PUT", "/api/channels/ops", { type: "webhook", url: `${url}/hook` });
    await belfry.api("PATCH", "/api/settings", { notify: [{ channel: "ops", longerThan: "1h", noSuccessFor: "7d" }] });
  }
  await addJobs("idle", Math.max(1, jobs - failing), []);
  const slot = Math.ceil(Date.now() / SECOND) * SECOND + MINUTE / 2;
  await addJobs("herd", failing, [{ at: new Date(slot).toISOString() }]);
  await belfry.api("PUT", "/api/jobs/tick", { schedules: [{ every: "1s" }], action: calling("/") });

  await sleep(slot - 5 * SECOND - Date.now());
  await belfry.api("POST", "/api/jobs/idle-0/run");
  await untilTold(1);
  const [lone] = messages;
  if (lone) console.log(`A lone failure was told after ${milliseconds(lone.at - lastFailureAt)}.`);

  await untilTold(1 + failing);
  const flood = messages.slice(1);
  if (!silent) {
    const largest = Math.max(...flood.map(({ bytes }) => bytes));
    const after = milliseconds((flood.at(-1)?.at ?? 0) - lastFailureAt);
    console.log(
      `${failing} failures: ${flood.length} messages of up to ${largest} bytes, the last ${after} after them.`,
    );
  }
  await sleep(Math.max(0, lastFailureAt + 5 * SECOND - Date.now()));
  const { items } = await belfry.api<Page<Run>>("GET", "/api/runs?job=tick&status=succeeded");
  const lateness = (from: number, until: number) => {
    const ticks = items.filter(({ dueAt }) => Date.parse(dueAt) > from && Date.parse(dueAt) <= until);
    return milliseconds(
      percentile(
        ticks.map((run) => Date.parse(run.startedAt ?? "") - Date.parse(run.dueAt)),
        100,
      ),
    );
  };
  console.log(`The flood took ${milliseconds(lastFailureAt - slot)}.`);
  console.log(
    `The tick was at most ${lateness(slot, lastFailureAt)} late in it, and ${lateness(lastFailureAt, Date.now())} after it.`,
  );
} finally {
  await belfry.dispose();
  receiver.close().closeAllConnections();
}
