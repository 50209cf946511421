import { copyFileSync } from "node:fs";
import { MINUTE } from "@belfry/model";
import Sqlite from "better-sqlite3";
import { expect, test, vi } from "vitest";
import { startRig } from "../rig.ts";

test("much pruning empties the write-ahead log as it goes, so that no commit has to", async () => {
  const rig = await startRig();
  const matrix = { n: Array.from({ length: 1000 }, (_, n) => n) };
  await rig.apply({ jobs: [{ matrix }], settings: { maxCommands: 2000, keepRuns: 1000 } });
  for (let firings = 0; firings < 9; firings++) await rig.run();
  const checkpoint = vi.spyOn(rig.store, "checkpoint");
  await rig.pass(MINUTE);
  await vi.waitFor(() => expect(checkpoint).toHaveResolved(), { timeout: MINUTE });

  const withoutItsLog = `${rig.database.location}.copy`;
  copyFileSync(rig.database.location, withoutItsLog);
  const copy = new Sqlite(withoutItsLog);
  expect(copy.prepare("select count(*), min(seq) from runs").raw().get()).toEqual([1000, 8001]);
  copy.close();
});
