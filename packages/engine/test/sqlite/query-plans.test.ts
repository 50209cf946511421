import { MINUTE } from "@belfry/model";
import Sqlite from "better-sqlite3";
import { expect, onTestFinished, test, vi } from "vitest";
import { minutely, startRig } from "../rig.ts";

function stepsOf(database, text) {
  const plan = database.prepare(`explain query plan ${text}`).all(Array(text.split("?").length - 1).fill(1));
  return plan.map(({ detail }) => detail).join("\n");
}

test("no query walks the whole history or every log", async () => {
  const prepared = vi.spyOn(Sqlite.prototype, "prepare");
  onTestFinished(() => prepared.mockRestore());
  const rig = await startRig();
  await rig.apply({
    queues: [{ name: "q", concurrency: 1, rate: { limit: 9, per: "1s" } }],
    settings: { keepRuns: 1 },
    jobs: [
      { schedules: minutely },
      { name: "busy", does: "hang", schedules: minutely },
      { name: "flaky", does: "fail", queue: "q", overlap: "replace", retry: { attempts: 2 }, schedules: minutely },
    ],
  });
  await rig.pass(3 * MINUTE);
  await rig.engine.runs.backfill("job", { from: "2027-03-01T11:00Z", repeat: true });
  await rig.engine.runs.readLog((await rig.runs("busy"))[0].id, 0);
  for (const status of ["failed", "running", "queued"]) await rig.engine.runs.list({ status, limit: 5 });
  await Promise.all([
    rig.engine.jobs.list({ limit: 5 }),
    rig.engine.jobs.counts(),
    rig.engine.queues.list(),
    rig.engine.nodes.list(),
  ]);
  await rig.engine.jobs.remove("flaky");
  await rig.crash();
  await rig.boot("2027-03-01T12:10:00Z");

  const queries = new Set(prepared.mock.calls.map(([text]) => text).filter((text) => /"runs"|"logChunks"/.test(text)));
  const database = new Sqlite(rig.database.location, { readonly: true });
  const walking = [...queries].filter((text) =>
    /^SCAN (runs|logChunks)($| USING .*(History|OneVerdict|autoindex))/m.test(stepsOf(database, text)),
  );
  database.close();
  expect(queries.size).toBeGreaterThan(25);
  expect(walking).toEqual([]);
});

test.each([undefined, "queued", "waiting", "failed", "succeeded"])(
  "a page of the runs that are %s is read in order, and not sorted out of them all",
  async (status) => {
    const rig = await startRig();
    const prepared = vi.spyOn(Sqlite.prototype, "prepare");
    onTestFinished(() => prepared.mockRestore());
    await rig.engine.runs.list({ status, limit: 5 });
    const [[[text]], [reader]] = [prepared.mock.calls, prepared.mock.contexts];
    expect(prepared).toHaveBeenCalledOnce();
    const steps = stepsOf(reader, text);
    expect(steps).toMatch(status && status !== "succeeded" ? /\(status=\? AND seq<\?\)/ : /\(rowid<\?\)/);
    expect(steps).not.toContain("TEMP B-TREE");
  },
);

test("a later page of a job's runs, or of its surplus, begins where the last one ended", async () => {
  const { store } = await startRig();
  const prepared = vi.spyOn(Sqlite.prototype, "prepare");
  onTestFinished(() => prepared.mockRestore());
  await store.history.find({ jobId: 1, status: "succeeded" }, 9, 5);
  await store.retention.surplus({ jobIds: [1], failures: false, skip: 0, beforeSeq: 9 }, 5);
  const [reader] = prepared.mock.contexts;
  const plans = prepared.mock.calls.splice(0).map(([text]) => stepsOf(reader, text));
  expect(plans).toEqual(Array(2).fill(expect.stringContaining("runsHistory (jobId=? AND seq<?)")));
});

test("statistics that a tool took of a young database do not make a batch walk the history", async () => {
  const rig = await startRig();
  await rig.save();
  for (let runs = 0; runs < 2; runs++) await rig.run();
  await rig.stop();
  new Sqlite(rig.database.location).exec("analyze").close();

  const prepared = vi.spyOn(Sqlite.prototype, "prepare");
  onTestFinished(() => prepared.mockRestore());
  const store = await rig.database.open();
  await store.transact(({ runs }) => runs.leaveTraces(Array.from({ length: 100 }, (_, seq) => ({ seq, trace: null }))));
  const [[text], writer] = [prepared.mock.lastCall, prepared.mock.contexts.at(-1)];
  const plan = writer.prepare(`explain query plan ${text}`).all(Array(101).fill(1));
  expect(plan.map(({ detail }) => detail)).toContain("SEARCH runs USING INTEGER PRIMARY KEY (rowid=?)");
});
