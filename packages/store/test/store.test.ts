import * as fc from "fast-check";
import { expect, test } from "vitest";
import { MIGRATIONS } from "../src/migrations/index.ts";
import { emptyDatabase } from "./databases.ts";

const variable = (name) => ({ kind: "variable", name, value: "1", updatedAt: 0 });
const namesIn = async (store) => (await store.entries.all("variable")).map((entry) => entry.name);

const run = (seq, more = {}) => ({
  seq,
  id: `run-${seq}`,
  firing: seq,
  jobId: 1,
  revision: 1,
  variant: "",
  trigger: "schedule",
  slot: 1_800_000_000_000,
  dueAt: 1_800_000_000_000,
  params: null,
  flow: null,
  mode: "normal",
  queue: "default",
  line: "a",
  status: "queued",
  behind: 0,
  wakeAt: null,
  node: null,
  attempts: 0,
  startedAt: null,
  ...more,
});

test("a transaction is unseen until it commits, and leaves nothing if it fails", async () => {
  const store = await (await emptyDatabase()).open();
  const failing = store.transact(async (tables) => {
    await tables.entries.put(variable("a"));
    expect([await namesIn(tables), await namesIn(store)]).toEqual([["a"], []]);
    throw new Error("no");
  });
  await expect(failing).rejects.toThrow("no");
  await store.transact((tables) => tables.entries.put(variable("b")));
  expect(await namesIn(store)).toEqual(["b"]);
});

test("a slot takes one verdict for each variant, and any number of backfills", async () => {
  const store = await (await emptyDatabase()).open();
  const runs = [
    run(1),
    run(2),
    run(3, { variant: "x" }),
    run(4, { trigger: "backfill" }),
    run(5, { trigger: "backfill" }),
  ];
  expect(await store.transact((tables) => tables.runs.create(runs))).toEqual([runs[1]]);
  expect(await store.history.get(1)).toMatchObject(runs[0]);
});

test("a batch of any size is stored as given, whichever of its columns differ", async () => {
  const store = await (await emptyDatabase()).open();
  const text = fc.oneof(fc.constant(null), fc.string({ unit: "grapheme", maxLength: 5 }), fc.constant("007"));
  const cycles = fc.tuple(...Array(3).fill(fc.array(text, { minLength: 1, maxLength: 3 })));
  let last = 0;
  const isStored = async (size, [params, reasons, outputs]) => {
    const at = (cycle, index) => cycle[index % cycle.length];
    const runs = Array.from({ length: size }, (_, n) => run(++last, { slot: last, params: at(params, n) }));
    const repeats = runs.filter((_, n) => n % 50 === 7).map(({ slot }) => run(++last, { slot }));
    const ends = runs.map(({ seq }, n) => ({
      seq,
      finishedAt: n >> 6,
      reason: at(reasons, n),
      output: at(outputs, n),
    }));
    await store.transact(async (tables) => {
      expect(await tables.runs.create([...runs, ...repeats])).toEqual(repeats);
      await tables.runs.finish(ends);
    });
    const stored = await store.runs.lock([...runs, ...repeats].map(({ seq }) => seq));
    expect(stored).toMatchObject(runs.map((it, n) => ({ ...it, ...ends[n] })));
  };
  await fc.assert(fc.property(fc.nat(250), cycles, isStored), { seed: 5, numRuns: 30 });
});

test("ready lines come longest waiting first", async () => {
  const store = await (await emptyDatabase()).open();
  const lines = [
    { line: "b", behind: 1 },
    { line: "c" },
    { line: "a" },
    { line: "c" },
    { line: "b" },
    { line: "d", wakeAt: 5 },
  ];
  await store.transact((tables) =>
    tables.runs.create(lines.map((more, index) => run(index + 1, { ...more, slot: index }))),
  );
  expect(await store.runs.readyLines()).toEqual(["c", "a", "b"]);
});

test("any text can be a reason or a name to look for", async () => {
  const store = await (await emptyDatabase()).open();
  const ending = { seq: 1, status: "failed", finishedAt: 1, output: null, statusCode: null, exitCode: 1 };
  await store.transact(async (tables) => {
    await tables.runs.create([run(1)]);
    await tables.runs.finish([{ ...ending, reason: "'; drop table runs; -- \0 \ud83d \\u0000 🔔" }]);
  });
  expect((await store.history.get(1)).reason).toMatch(/^'; drop table runs; -- .+ \\u0000 🔔$/su);
  expect(await store.jobs.byNames(["\0", '"', "{a,b}"])).toEqual([]);
});

test("a one-time link is taken once, however many ask at the same time", async () => {
  const store = await (await emptyDatabase()).open();
  await store.transact((tables) => tables.signIns.add({ kind: "link", hash: "h", expiresAt: 10 }));
  const takes = [1, 2, 3, 4].map(() => store.transact((tables) => tables.signIns.takeLink("h", 5)));
  expect((await Promise.all(takes)).filter(Boolean)).toHaveLength(1);
});

test("a migration keeps the data, a failed one changes nothing, and a newer format is refused", async () => {
  const database = await emptyDatabase();
  const first = await database.open();
  await first.transact((tables) => tables.entries.put(variable("kept")));
  await first.close();
  await expect(database.open({ migrations: [...MIGRATIONS, () => 'drop table "entries"; nonsense'] })).rejects.toThrow(
    "syntax error",
  );

  const upgraded = await database.open({
    migrations: [...MIGRATIONS, () => 'alter table "jobs" add column "later" text'],
  });
  expect([await namesIn(upgraded), upgraded.installationId]).toEqual([["kept"], first.installationId]);
  await upgraded.close();
  await expect(database.open()).rejects.toThrow("written by a newer Belfry");
});
