import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { runBelfry } from "../../../../test/support/belfry-process.ts";
import { allRuns, endOfRun, eventually } from "../../../../test/support/runs.ts";
import { startWitness } from "../../../../test/support/witness.ts";
import { command, expectRefusal, runUnread, serving } from "../scratch.ts";
import { emptyDatabase, PASSWORD } from "./database.ts";

async function stoppedSource() {
  const source = await serving();
  await source.api("PUT", "/api/jobs/kept", command("true"));
  await source.process.stop();
  return source;
}

test("history, logs, secrets and sessions arrive, a crash is settled, and no slot is lost or doubled", async () => {
  const witness = await startWitness();
  onTestFinished(() => witness.close());
  const source = await serving({ args: ["--node", "old"] });
  const cookie = (await fetch(await source.loginLink(), { redirect: "manual" })).headers.getSetCookie()[0];
  await source.api("PUT", "/api/secrets/TOKEN", { value: "a-secret-value" });
  await source.api("PUT", "/api/jobs/say", command("echo first"));
  await source.api("PUT", "/api/jobs/say", command("echo héllo"));
  const said = await endOfRun(source, (await source.api("POST", "/api/jobs/say/run")).id);
  await source.api("PUT", "/api/queues/held", { concurrency: 1 });
  await source.api("POST", "/api/queues/held/pause");
  await source.api("PUT", "/api/jobs/waits", command("true", { queue: "held" }));
  const queued = await source.api("POST", "/api/jobs/waits/run");
  await source.api("PUT", "/api/jobs/long", command("echo begun; sleep 600"));
  const running = await source.api("POST", "/api/jobs/long/run");
  await eventually("its start", async () => /begun/.test(await source.api("GET", `/api/runs/${running.id}/log`)));
  const action = { type: "http", url: `${witness.url}/?slot={{ run.slot }}&token={{ secrets.TOKEN }}` };
  await source.api("PUT", "/api/jobs/tick", { schedules: [{ every: "1s" }], missed: "all", overlap: "allow", action });
  await source.api("PUT", "/api/jobs/yearly", command("true", { schedules: [{ cron: "0 0 1 7 *" }] }));
  const unchanged = ["/api/jobs/yearly", "/api/jobs/say/revisions", `/api/runs/${said.id}`, `/api/runs/${said.id}/log`];
  const before = await Promise.all(unchanged.map((path) => source.api("GET", path)));
  await eventually("a first slot", async () =>
    (await allRuns(source)).some((run) => run.job === "tick" && run.status === "succeeded"),
  );

  const url = await emptyDatabase();
  await source.kill();
  const copied = await source.run(["copy-to", url]);
  expect(copied.stdout).toMatch(/jobs: 5 rows, verified[\s\S]*BELFRY_SECRET_KEY to the text of .*secret\.key/);
  const refused = await source.run(["serve", "--port", "0"]);
  expectRefusal(refused, /has moved to PostgreSQL at 127.*Set BELFRY_DATABASE_URL/);
  expect(copied.stdout + refused.stderr).not.toContain(PASSWORD);
  expectRefusal(await source.run(["backup", join(source.dataDir, "stale.db")]), "pg_dump");
  expectRefusal(await source.run(["copy-to", await emptyDatabase()]), "already lives in PostgreSQL");

  const key = readFileSync(join(source.dataDir, "secret.key"), "utf8");
  const node = await serving({ args: ["--node", "new"], env: { BELFRY_DATABASE_URL: url, BELFRY_SECRET_KEY: key } });
  const startedAt = Date.now();
  expect(await Promise.all(unchanged.map((path) => node.api("GET", path)))).toEqual(before);
  expect((await fetch(`${node.url}/api/status`, { headers: { cookie: cookie.split(";")[0] } })).status).toBe(200);
  expect(await node.api("GET", `/api/runs/${running.id}`)).toMatchObject({ status: "interrupted" });
  expect(await node.api("GET", `/api/runs/${queued.id}`)).toMatchObject({ status: "queued" });
  await node.api("POST", "/api/queues/held/resume");
  expect(await endOfRun(node, queued.id)).toMatchObject({ status: "succeeded", node: "new" });
  expect((await node.request("PUT", "/api/jobs/added", command("true"))).status).toBe(201);

  await witness.waitForCalls(1, (call) => Date.parse(call.query.slot) > startedAt);
  await node.api("POST", "/api/jobs/tick/pause");
  const ticks = await eventually("the last ticks", async () => {
    const runs = (await allRuns(node)).filter((run) => run.job === "tick" && run.status !== "skipped");
    return runs.every((run) => run.finishedAt !== null) && runs;
  });
  const slots = ticks.map((run) => Date.parse(run.slot)).sort();
  expect(slots).toEqual(slots.map((_, index) => slots[0] + index * 1000));
  const called = witness.calls.map((call) => call.query.slot);
  expect(new Set(called).size).toBe(called.length);
  for (const run of ticks) if (run.status !== "interrupted") expect(called).toContain(run.slot);
  expect(new Set(witness.calls.map((call) => call.query.token))).toEqual(new Set(["a-secret-value"]));
});

test("a running source, and a target with a node or with jobs, are refused and stay as they were", async () => {
  const url = await emptyDatabase();
  const source = await serving();
  expectRefusal(await source.run(["copy-to", url]), "already running");
  await source.process.stop();
  expectRefusal(await source.run(["copy-to", `mysql://u:${PASSWORD}@127.0.0.1/b`]), /^(?!.*pw-).*cannot be read/);

  const node = await serving({ args: ["--node", "a"], env: { BELFRY_DATABASE_URL: url } });
  expectRefusal(await source.run(["copy-to", url]), 'The node "a" is running');
  await node.api("PUT", "/api/jobs/theirs", command("true"));
  await node.process.stop();
  expectRefusal(await source.run(["copy-to", url]), 'is not empty: it has rows in the table "jobs"');
  await Promise.all([source.start(), node.start()]);
  expect((await node.request("GET", "/api/jobs/theirs")).status).toBe(200);
});

test.each([[[]], [["--json"]]])("the move goes on when nobody reads its progress, with the flags %j", async (flags) => {
  const source = await stoppedSource();
  const url = await emptyDatabase();
  expect(await runUnread(["copy-to", url, "--data", source.dataDir, ...flags])).toBe(0);
  await source.start({ env: { BELFRY_DATABASE_URL: url } });
  expect((await source.request("GET", "/api/jobs/kept")).status).toBe(200);
});

test.each([
  ["before", "serve"],
  ["before", "copy-to"],
  ["after", "serve"],
  ["after", "copy-to"],
])("a move that died just %s the commit is finished by %s", async (moment, finisher) => {
  const source = await stoppedSource();
  const committed = await emptyDatabase();
  await source.run(["copy-to", committed]);
  const markFile = join(source.dataDir, "postgres.json");
  writeFileSync(markFile, JSON.stringify({ ...JSON.parse(readFileSync(markFile, "utf8")), isArriving: true }));
  // Another schema has the same address, and stands for a commit that never happened.
  const url = moment === "after" ? committed : await emptyDatabase();

  expectRefusal(await runBelfry(["serve", "--port", "0", "--data", source.dataDir]), "has moved to PostgreSQL");
  if (finisher === "copy-to") expect((await source.run(["copy-to", url])).stdout).toContain("Moved the installation");
  await source.start({ env: { BELFRY_DATABASE_URL: url } });
  expect((await source.request("GET", "/api/jobs/kept")).status).toBe(200);
});
