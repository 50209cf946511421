import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { inspect } from "../../packages/actions/src/module/inspect.ts";
import { Pool } from "../../packages/actions/src/module/pool.ts";
import { TestClock } from "../../packages/engine/src/time/test-clock.ts";
import { withDefaultSettings } from "../../packages/model/src/index.ts";

const binFolder = fileURLToPath(new URL("../../dist/bin", import.meta.url));

function rig(code = "") {
  const folder = mkdtempSync(join(tmpdir(), "belfry-workers-"));
  const surroundings = { clock: new TestClock("2027-03-01T12:00:00Z"), binFolder, env: {} };
  const pool = new Pool(surroundings);
  onTestFinished(() => pool.close().then(() => rmSync(folder, { recursive: true })));
  function versionOf(module: string) {
    const file = join(folder, `${module}.mjs`);
    writeFileSync(file, code);
    return { module, file, entry: file };
  }
  return { surroundings, clock: surroundings.clock, pool, versionOf };
}

test("a worker is kept for two idle minutes", async () => {
  const { clock, pool, versionOf } = rig();
  const take = () => pool.take(versionOf("a"), withDefaultSettings({}));
  const worker = take();
  pool.giveBack(worker);
  await clock.advance(119_000);
  expect(take()).toBe(worker);
  await clock.advance(600_000);
  expect(worker.isAlive).toBe(true);
  pool.giveBack(worker);
  await clock.advance(120_000);
  await worker.gone;
  expect(take()).not.toBe(worker);
});

test("the longest idle worker makes room for another module", async () => {
  const { pool, versionOf } = rig();
  const workers = ["a", "b", "c"].map((name) => {
    const worker = pool.take(versionOf(name), withDefaultSettings({ moduleWorkers: 1 }));
    pool.giveBack(worker);
    return worker;
  });
  await workers[0].gone;
  expect(workers.map(({ isAlive }) => isAlive)).toEqual([false, true, true]);
});

test("top-level code that spins is given up", async () => {
  const { surroundings, clock, versionOf } = rig("for (;;);");
  const loading = inspect(versionOf("a"), 128, surroundings, new AbortController().signal).catch((error) => error);
  await clock.advance(20_000);
  expect((await loading).message).toMatch(/a\.mjs.*did not finish within 20s/);
});
