import { expect, onTestFinished, test } from "vitest";
import { eventually } from "../support/runs.ts";
import { integrityOf } from "./trials/integrity.ts";
import { startLoad } from "./trials/load.ts";
import { startOnSmallDisk, startUnderFileSizeLimit } from "./trials/small-disk.ts";

const WAYS = [{ trouble: "the disk fills", start: startOnSmallDisk }];
if (process.platform === "linux") WAYS.push({ trouble: "writes are refused", start: startUnderFileSizeLimit });

test.each(WAYS)("when $trouble, Belfry raises an alarm, loses nothing and resumes unaided", async ({ start }) => {
  const { belfry, dataDir, fill, free, remove } = await start();
  onTestFinished(() => belfry.dispose().finally(remove));
  const load = await startLoad(belfry);
  onTestFinished(load.close);
  const health = (status: number) =>
    eventually(`/api/health to answer ${status}`, async () => {
      const reply = await belfry.request("GET", "/api/health");
      return reply.status === status && reply;
    });

  await load.nextCall();
  fill();
  expect(JSON.stringify((await health(503)).body)).toMatch(/disk/i);
  await belfry.process.waitForOutput(/disk/i);

  // Slots pass in the meantime, and the history can still be read.
  const alarmedAt = Date.now();
  await eventually("three slots to pass", async () => {
    await belfry.api("GET", "/api/runs?limit=1");
    return Date.now() > alarmedAt + 3000;
  });
  expect((await belfry.request("GET", "/api/health")).status).toBe(503);
  const job = { action: { type: "command", run: "true" }, description: "x".repeat(10_000) };
  expect(await belfry.request("PUT", "/api/jobs/unsaved", job)).toMatchObject({
    status: 503,
    body: { detail: expect.stringMatching(/disk/i) },
  });

  free();
  await health(200);
  const { breaches, runs } = await load.settleAndAudit();
  expect(breaches).toEqual([]);
  expect(runs.filter(({ status, attempts }) => status === "interrupted" || attempts > 1)).toEqual([]);
  expect((await belfry.request("GET", "/api/jobs/unsaved")).status).toBe(404);
  expect(integrityOf(belfry, dataDir)).toBe("ok");
});
