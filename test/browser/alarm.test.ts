import { type SmallDisk, startOnSmallDisk } from "../process/trials/small-disk.ts";
import { test as base, commandJob, textOf } from "./dashboard.ts";

const test = base.extend<{ disk: SmallDisk }>({
  // biome-ignore lint/correctness/noEmptyPattern: vitest reads a fixture's needs from this pattern
  async disk({}, use) {
    const disk = await startOnSmallDisk();
    await use(disk);
    await disk.belfry.dispose().finally(disk.remove);
  },
  belfry: ({ disk }, use) => use(disk.belfry),
});

test("a full disk raises a banner, which goes when space returns", async ({ page, belfry, disk }) => {
  await belfry.api("PUT", "/api/jobs/tick", commandJob("tick", "seq 5000", { schedules: [{ every: "1s" }] }));
  disk.fill();
  await textOf(page.getByRole("alert")).toMatch(/Belfry needs attention\. No run can start\..*disk/);
  disk.free();
  await page.getByRole("alert").waitFor({ state: "detached" });
});
