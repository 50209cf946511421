import { readdirSync, readFileSync, renameSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { publish } from "../build/publish.js";
import { whenStale } from "../when-stale.js";
import { ROOT } from "../workspace.js";
import { temporaryTree } from "./temporary-tree.ts";

const target = { stamp: "stamp", inputs: ["src"] };

test("a part is rebuilt when one of its files changes or moves, and only then", async () => {
  const root = temporaryTree({ "src/a.ts": "1", "other/b.ts": "1" });
  const make = vi.fn();
  const buildsAfter = async (change: () => void) => {
    change();
    await whenStale(target, make, root);
    return make.mock.calls.length;
  };
  expect(await buildsAfter(() => {})).toBe(1);
  expect(await buildsAfter(() => writeFileSync(join(root, "src/a.ts"), "1"))).toBe(1);
  expect(await buildsAfter(() => writeFileSync(join(root, "other/b.ts"), "2"))).toBe(1);
  expect(await buildsAfter(() => writeFileSync(join(root, "src/a.ts"), "2"))).toBe(2);
  expect(await buildsAfter(() => renameSync(join(root, "src/a.ts"), join(root, "src/c.ts")))).toBe(3);
});

test("a build that failed is tried again", async () => {
  const root = temporaryTree({ "src/a.ts": "1" });
  const make = vi.fn().mockRejectedValueOnce(new Error("broken"));
  await expect(whenStale(target, make, root)).rejects.toThrow("broken");
  await whenStale(target, make, root);
  expect(make).toHaveBeenCalledTimes(2);
});

test("a build leaves the chunks that a running server may need, and clears older ones", async () => {
  const root = temporaryTree({ "bin/main.js": "old", "bin/recent.js": "", "bin/ancient.js": "" });
  utimesSync(join(root, "bin/ancient.js"), 0, 0);
  await publish(join(root, "bin"), "main.js", (staging) => writeFileSync(join(staging, "main.js"), "new"));
  expect(readdirSync(root, { recursive: true }).sort()).toEqual(["bin", "bin/main.js", "bin/recent.js"]);
  expect(readFileSync(join(root, "bin/main.js"), "utf8")).toBe("new");
});

test.each(["pnpm-lock.yaml", "bench/pnpm-lock.yaml"])("%s ties no library to a registry's host", (lockfile) => {
  expect(readFileSync(join(ROOT, lockfile), "utf8")).not.toMatch(/resolution:.*:\/\//);
});
