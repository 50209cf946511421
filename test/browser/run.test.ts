import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import type { Page } from "playwright-core";
import { expect, onTestFinished } from "vitest";
import { endOfRun, eventually } from "../support/runs.ts";
import { startWitness } from "../support/witness.ts";
import {
  commandJob,
  expectAccessible,
  faultAt,
  field,
  inspector,
  jobRow,
  press,
  soon,
  test,
  textOf,
} from "./dashboard.ts";

/** The marked line, if it can be seen without scrolling. */
const foundInView = (page: Page) =>
  soon(() =>
    page.getByRole("log").evaluate((log) => {
      const found = log.querySelector(".found .log-text");
      const [line, box] = [found?.getBoundingClientRect(), log.getBoundingClientRect()];
      return line && line.top >= box.top && line.bottom <= box.bottom ? found?.textContent : undefined;
    }),
  );

test("finding out why a run failed, and what that set off", async ({ page, belfry }) => {
  const wide = "seq -f 'copied table %0300g' 3000";
  const script = `${wide}; echo 'pg_dump: error: no space left on device'; ${wide}; echo 'cleaning up' >&2; exit 3`;
  const backup = commandJob("backup", script, { retry: { attempts: 2, delay: "10ms" } });
  const alarm = commandJob("alarm", "echo paged", { after: [{ job: "backup", on: "failure" }] });
  await belfry.api("POST", "/api/apply", { jobs: [backup, alarm] });
  await endOfRun(belfry, (await belfry.api("POST", "/api/jobs/backup/run")).id);

  await jobRow(page, "backup")
    .getByRole("button", { name: /Failed/ })
    .click();
  await foundInView(page).toBe("pg_dump: error: no space left on device");
  await textOf(field(page, "Times")).toMatch(/Due.*Late by \d.*Started.*2 attempts took \d.*Finished/s);
  await textOf(field(page, "Attempts")).toMatch(/Failed.*Tried again after \d.*Failed/s);
  await textOf(field(page, "Details")).toMatch(/Exit code\s+3/);
  await expectAccessible(page);

  await press(page, "Go to the end");
  await page.getByRole("log").getByText("copied table").last().waitFor();
  await foundInView(page).toBeUndefined();
  await press(page, "Go to the error");
  await foundInView(page).toContain("no space left");

  await field(page, "It started").getByRole("link", { name: "alarm" }).click();
  await textOf(page.getByRole("log")).toContain("paged");
  await field(page, "Details").getByRole("link", { name: "backup" }).click();
  await foundInView(page).toContain("no space left");
  await expectAccessible(page);
});

test("an address names a line, and a line's number is its address", async ({ page, belfry }) => {
  await belfry.api("PUT", "/api/jobs/count", commandJob("count", "seq 100000"));
  const { id } = await belfry.api("POST", "/api/jobs/count/run");
  for (const list of ["/", "/jobs/count"]) {
    await page.goto(`${list}?run=${id}&line=777`);
    await foundInView(page).toBe("777");
  }
  await page.goto(`/runs/${id}?line=61234`);
  await foundInView(page).toBe("61234");
  await page.getByRole("link", { name: "61240" }).click();
  await foundInView(page).toBe("61240");
  expect(page.url()).toContain("line=61240");

  await page.getByRole("log").press("Home");
  await page.getByRole("link", { name: "1", exact: true }).waitFor();
  for (const line of ["999999", "first"]) {
    await page.goto(`/runs/${id}?line=${line}`);
    await page.getByRole("link", { name: "100000" }).waitFor();
  }
});

test("a call shows its request and response, and a debug run the rest", async ({ page, belfry }) => {
  const witness = await startWitness();
  onTestFinished(() => witness.close());
  const action = { type: "http", url: witness.url, headers: { "x-shop": "{{ params.shop }}" } };
  await belfry.api("PUT", "/api/jobs/call", { action, params: { shop: "south" } });
  const { id } = await belfry.api("POST", "/api/jobs/call/run", { params: { shop: "north" } });
  await page.goto(`/runs/${id}`);
  await textOf(field(page, "Details")).toMatch(/GET http:.*"shop": "north".*HTTP status\s+200/s);

  await press(page, "Debug run…");
  await press(page.getByRole("dialog"), "Run");
  await textOf(page.getByRole("log")).toContain("x-shop: north");
});

test("a skipped slot says why, and is run from there", async ({ page, belfry }) => {
  await belfry.api("POST", "/api/pause");
  await belfry.api("PUT", "/api/jobs/tick", commandJob("tick", "true", { schedules: [{ every: "1s" }] }));
  await eventually("two slots", async () => (await belfry.api("GET", "/api/runs")).items[0]?.count > 1);
  await page.goto("/runs");
  await page.getByRole("link", { name: "Skipped" }).click();
  await textOf(inspector(page)).toMatch(/\d slots did not run.*Belfry was paused/s);
  await expectAccessible(page);
  await press(inspector(page), "Run them…");
  await press(page.getByRole("dialog"), "Run");
  await textOf(field(page, "Runs")).toContain("Queued");
});

test("past slots take parameters, and a skipped follower and a debug run keep their upstream", async ({
  page,
  belfry,
}) => {
  const command = (env: object) => ({ type: "command", run: 'echo "got $GOT"', env });
  const jobs = [
    {
      name: "dump",
      action: command({ GOT: "{{ params.id }}" }),
      params: { id: 1 },
      schedules: [{ cron: "0 0 1 1 *" }],
    },
    { name: "ship", action: command({ GOT: "{{ upstream.job }}" }), after: [{ job: "dump" }] },
  ];
  await belfry.api("POST", "/api/apply", { jobs });
  await belfry.api("POST", "/api/jobs/ship/pause");
  await page.goto("/jobs/dump?tab=history");
  await press(page, "Run past slots…");
  await field(page, "First slot").fill("2020-01-01T00:00");
  await field(page, "Parameters").fill('{ "id": 12345678901234567891 }');
  await press(page.getByRole("dialog"), "Run");
  await faultAt(page, "Parameters").toContain("too many digits");
  await field(page, "Parameters").fill('{ "id": 42 }');
  await press(page.getByRole("dialog"), "Run");
  await field(page, "History").getByRole("link", { name: "Succeeded" }).click();
  await textOf(page.getByRole("log")).toContain("got 42");

  await field(page, "It started").getByRole("link", { name: "ship" }).click();
  await page.getByRole("heading", { name: "ship" }).waitFor();
  await press(page, "Run again");
  await textOf(page.getByRole("log")).toContain("got dump");
  const before = page.url();
  await press(page, "Debug run…");
  await press(page.getByRole("dialog"), "Run");
  await soon(() => page.url()).not.toBe(before);
  const debugged = await endOfRun(belfry, page.url().split("/").at(-1) ?? "");
  expect(debugged).toMatchObject({ status: "succeeded", upstream: { job: "dump" } });
  expect(Date.parse(debugged.slot)).toBe(Date.UTC(2020, 0, 1));
});

test("a module's progress, picture and other files are shown", async ({ page, belfry }) => {
  const folder = join(belfry.dataDir, "modules");
  mkdirSync(folder, { recursive: true });
  const picture = (await page.screenshot({ clip: { x: 0, y: 0, width: 40, height: 30 } })).toString("base64");
  writeFileSync(
    join(folder, "portal.js"),
    `export async function collect(ctx) {
      await ctx.progress(40, "Two of five");
      await ctx.attach("rows #1.csv", "a,b");
      await ctx.attach("failure.png", Buffer.from("${picture}", "base64"));
      throw new Error("The portal is closed");
    }`,
  );
  await eventually("the module", async () =>
    (await belfry.api("GET", "/api/modules")).items.some(
      ({ name, methods }) => name === "portal" && methods.length > 0,
    ),
  );
  await belfry.api("PUT", "/api/jobs/collect", { action: { type: "module", module: "portal", method: "collect" } });
  await page.goto(`/runs/${(await belfry.api("POST", "/api/jobs/collect/run")).id}`);

  await textOf(field(page, "Details")).toMatch(/Last progress.*40%.*Two of five/s);
  await soon(() => page.getByAltText("failure.png").evaluate((image) => image.naturalWidth)).toBe(40);
  await expectAccessible(page);
  const link = page.getByRole("link", { name: "rows #1.csv" });
  const [download] = await Promise.all([page.waitForEvent("download"), link.click()]);
  expect(await text(await download.createReadStream())).toBe("a,b");
});
