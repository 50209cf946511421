import { JobView, LIMITS, MINUTE, Run, StartedRuns } from "@belfry/model";
import { expect, test } from "vitest";
import { command, expectProblem, testApp } from "./test-app.ts";

const nightly = command("true", { schedules: [{ cron: "0 3 * * *" }] });

test("a job is created, read, written back as it was read, and deleted", async () => {
  const { call } = await testApp();
  const created = await call("PUT", "/api/jobs/erp.sync", nightly);
  expect([created.statusCode, created.headers.etag]).toEqual([201, '"1"']);
  const read = (await call("GET", "/api/jobs/erp.sync")).json();
  expect(JobView.parse(read)).toMatchObject({
    name: "erp.sync",
    timezone: "UTC",
    nextRunAt: "2027-03-02T03:00:00.000Z",
  });
  const again = await call("PUT", "/api/jobs/erp.sync", read);
  expect([again.statusCode, again.headers.etag]).toEqual([200, '"1"']);
  expect((await call("DELETE", "/api/jobs/erp.sync")).statusCode).toBe(204);
  expectProblem(await call("GET", "/api/jobs/erp.sync"), 404, "erp.sync");
});

test("the longest name fits in a path", async () => {
  const { api } = await testApp();
  const name = "n".repeat(LIMITS.nameLength);
  expect((await api("PUT", `/api/jobs/${name}`, nightly)).name).toBe(name);
});

test.each(['"1"', "1", 'W/"1"'])("of two editors who send If-Match: %s, the second is stopped", async (revision) => {
  const { call, api } = await testApp();
  await api("PUT", "/api/jobs/a", nightly);
  const headers = { "if-match": revision };
  expect((await call("PUT", "/api/jobs/a", command("first"), headers)).statusCode).toBe(200);
  expectProblem(await call("PUT", "/api/jobs/a", command("second"), headers), 412, /revision/);
  expectProblem(await call("DELETE", "/api/jobs/a", undefined, headers), 412, /revision/);
  expectProblem(await call("POST", "/api/jobs/a/rollback", { revision: 1 }, headers), 412, /revision/);
  expect((await api("GET", "/api/jobs/a")).action.run).toBe("first");
});

test("If-None-Match: * only creates", async () => {
  const { call } = await testApp();
  const headers = { "if-none-match": "*" };
  expect((await call("PUT", "/api/jobs/a", nightly, headers)).statusCode).toBe(201);
  expect((await call("PUT", "/api/jobs/a", command("other"), headers)).statusCode).toBe(412);
});

test("revisions are listed and rolled back to, and a job is renamed, paused and counted", async () => {
  const { api } = await testApp();
  await api("PUT", "/api/jobs/a", nightly);
  await api("PUT", "/api/jobs/a", command("false"));
  expect((await api("GET", "/api/jobs/a/revisions")).items.map(({ revision }) => revision)).toEqual([2, 1]);
  expect(await api("POST", "/api/jobs/a/rollback", { revision: 1 })).toMatchObject({ revision: 3, ...nightly });
  expect((await api("POST", "/api/jobs/a/rename", { name: "b" })).name).toBe("b");
  expect((await api("POST", "/api/jobs/b/pause")).paused).toBe(true);
  expect(await api("GET", "/api/job-counts")).toMatchObject({ total: 1, states: { paused: 1 } });
  expect((await api("POST", "/api/jobs/b/resume", {})).paused).toBe(false);
});

test("a bundle larger than other requests is applied whole or not at all, and paged through", async () => {
  const { call, api } = await testApp();
  const jobs = Array.from({ length: 250 }, (_, n) => ({ name: `job-${n}`, description: "x".repeat(9000), ...nightly }));
  const broken = { name: "broken", ...nightly, timezone: "Nowhere" };
  expectProblem(await call("POST", "/api/apply", { jobs: [...jobs, broken] }), 400, "jobs[250].timezone");
  expect((await api("GET", "/api/job-counts")).total).toBe(0);
  expect((await api("POST", "/api/apply", { jobs })).created).toHaveLength(250);
  const first = await api("GET", "/api/jobs?limit=200");
  const second = await api("GET", `/api/jobs?limit=200&cursor=${encodeURIComponent(first.cursor)}`);
  expect(new Set([...first.items, ...second.items].map(({ name }) => name)).size).toBe(250);
  expect(second.cursor).toBeNull();
});

test.each([
  [undefined, {}],
  ["", { "content-type": "application/json" }],
  ["", { "content-type": "application/x-www-form-urlencoded" }],
  [{}, {}],
])("Run now takes the body %j with %j", async (payload, headers) => {
  const { call, api, finished } = await testApp();
  await api("PUT", "/api/jobs/a", nightly);
  const response = await call("POST", "/api/jobs/a/run", payload, headers);
  expect(response.statusCode).toBe(202);
  const { id, runs } = StartedRuns.parse(response.json());
  expect(runs).toEqual([id]);
  await finished(id);
  expect(Run.parse(await api("GET", `/api/runs/${id}`))).toMatchObject({ status: "succeeded", trigger: "manual" });
  expect((await api("GET", "/api/runs?job=a&status=succeeded")).items).toMatchObject([{ id }]);
});

test("Run now names the run in its way, which can be cancelled", async () => {
  const { call, api, runCommand, finished } = await testApp();
  const id = await runCommand("a", "sleep 600");
  const refused = await call("POST", "/api/jobs/a/run");
  expect([refused.statusCode, refused.json().busyRunId]).toEqual([409, id]);
  await api("POST", `/api/runs/${id}/cancel`);
  expect(await finished(id)).toMatchObject({ status: "cancelled" });
});

test("a slot that was skipped during a pause is run afterwards", async () => {
  const { call, api, clock, finished } = await testApp();
  await api("PUT", "/api/jobs/a", command("true", { schedules: [{ cron: "1 12 * * *" }] }));
  expect((await api("POST", "/api/pause")).paused).toBe(true);
  await clock.advance(2 * MINUTE);
  expect((await api("POST", "/api/resume")).paused).toBe(false);
  const response = await call("POST", "/api/jobs/a/backfill", { from: "2027-03-01T12:01" });
  expect(response.statusCode).toBe(202);
  const run = await finished(response.json().id);
  expect(run).toMatchObject({ status: "succeeded", trigger: "backfill", slot: "2027-03-01T12:01:00.000Z" });
});

test("a log of many pages is plain text, each line once", async () => {
  const { call, runCommand, finished } = await testApp();
  const id = await runCommand("a", "echo '<script>'; seq 200000");
  await finished(id);
  const { headers, body } = await call("GET", `/api/runs/${id}/log`);
  expect(headers).toMatchObject({ "content-type": "text/plain; charset=utf-8", "x-content-type-options": "nosniff" });
  const numbers = Array.from({ length: 200_000 }, (_, n) => n + 1).join("\n");
  expect(body.includes(`<script>\n${numbers}\n`)).toBe(true);
});

test("the cut in a log says how many lines are missing", async () => {
  const { call, api, runCommand, finished } = await testApp();
  await api("PATCH", "/api/settings", { maxLogBytes: 65_536 });
  const id = await runCommand("a", "seq 200000");
  await finished(id);
  const { body } = await call("GET", `/api/runs/${id}/log`);
  const [, before, cut, after] = /^(\d+)\n\[… ([\d,]+) lines cut …\]\n(\d+)$/m.exec(body);
  expect(Number(cut.replaceAll(",", ""))).toBe(after - before - 1);
  expect(body).toMatch(/^200000$/m);
});
