import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect } from "vitest";
import { type BelfryProcess, startBelfry } from "../support/belfry-process.ts";
import { endOfRun } from "../support/runs.ts";
import { commandJob, expectAccessible, faultAt, field, inspector, logLines, press, soon, textOf } from "./dashboard.ts";
import { testOn } from "./shared-server.ts";

const folder = mkdtempSync(join(tmpdir(), "belfry-job-page-"));
const file = join(folder, "jobs.yaml");
let server: BelfryProcess;

beforeAll(async () => {
  writeFileSync(file, JSON.stringify({ jobs: [commandJob("filed")] }));
  server = await startBelfry({ env: { TZ: "UTC" }, args: ["--jobs", file] });
});

afterAll(async () => {
  await server.dispose();
  rmSync(folder, { recursive: true });
});

const test = testOn(() => server);

const follow = (page, name: string) => page.getByRole("link", { name, exact: true }).click();

test("the charts say what they count, and lead to a failed run and its log", async ({ page, belfry }) => {
  const action = { type: "command", run: 'echo "code $CODE"; exit "$CODE"', env: { CODE: "{{ params.code }}" } };
  await belfry.api("PUT", "/api/jobs/flaky", { action, params: { code: 0 } });
  await page.goto("/jobs/flaky");
  await page.getByText("Nothing to chart yet").waitFor();
  for (const request of [{}, { params: { code: 3 } }, { dryRun: true }, {}]) {
    await endOfRun(belfry, (await belfry.api("POST", "/api/jobs/flaky/run", request)).id);
  }
  await textOf(page.locator(".figures")).toMatch(/Success rate\s+66%\s+2 of 3 runs/);
  await expectAccessible(page);

  const durations = page.getByRole("slider", { name: "Duration of each run" });
  await durations.press("ArrowLeft");
  expect(await durations.getAttribute("aria-valuetext")).toContain("Failed");
  await durations.press("Enter");
  await logLines(page).toEqual(["code 3"]);
  await page.keyboard.press("Escape");

  await follow(page, "History");
  await field(page, "Status").selectOption("failed");
  await page.reload();
  await soon(() => field(page, "History").getByRole("listitem").count()).toBe(1);
  await expectAccessible(page);
  await field(page, "Search logs").fill("code 3");
  await page.keyboard.press("Enter");
  await soon(() => page.url()).toBe(`${belfry.url}/runs?job=flaky&q=code+3`);
});

test("each parameter has a field, and keeps its kind", async ({ page, belfry }) => {
  const action = { type: "command", argv: ["echo", "{{ params.id }} {{ params.size | plus: 1 }} {{ params.extra }}"] };
  await belfry.api("PUT", "/api/jobs/typed", { action, params: { id: "1", size: 1, kept: [true] } });
  await page.goto("/jobs/typed");
  await press(page, "Run with…");
  await field(page, "id").fill("007");
  await field(page, "size").fill("many");
  await field(page, "Other parameters").fill('{ "extra": "more" }');
  await press(page, "Run");
  await faultAt(page, "size").toContain("not JSON");
  await expectAccessible(page);
  await field(page, "size").fill("41");
  await press(page, "Run");
  await logLines(page).toEqual(["007 42 more"]);
  const [run] = (await belfry.api("GET", "/api/runs?job=typed")).items;
  expect(run.params).toEqual({ id: "007", size: 41, kept: [true], extra: "more" });
});

test("revisions show what changed and what a rollback would, and a rollback can be undone", async ({
  page,
  belfry,
}) => {
  for (const word of ["one", "two", "three"]) await belfry.api("PUT", "/api/jobs/edited", commandJob("edited", word));
  const command = () => soon(async () => (await belfry.api("GET", "/api/jobs/edited")).action.run);
  await page.goto("/jobs/edited?tab=revisions");
  const revision = (number: number) => page.getByRole("listitem").filter({ hasText: `Revision ${number}` });
  const changes = (number: number) => soon(() => revision(number).locator("del, ins").allTextContents());
  await changes(3).toEqual(["-   run: two", "+   run: three"]);
  await revision(1).getByText("Revision 1").click();
  await press(revision(1), "What a rollback would change");
  await changes(1).toEqual(["-   run: three", "+   run: one"]);
  await expectAccessible(page);
  await press(revision(1), "Roll back");
  await command().toBe("one");
  await press(page, "Undo");
  await command().toBe("three");
});

test("a job named new has a page, which follows it through a rename", async ({ page, belfry }) => {
  await belfry.api("POST", "/api/apply", {
    jobs: [commandJob("new"), commandJob("next", "true", { after: [{ job: "new" }] })],
  });
  const title = () => textOf(page.getByRole("heading", { level: 1 }));
  await page.goto("/?job=new");
  await follow(page, "Open as a page");
  await page.reload();
  await title().toBe("new");
  await follow(page, "next");
  await title().toBe("next");
  await follow(page, "new");
  await title().toBe("new");
  const target = (name: string) => page.getByRole("link", { name }).getAttribute("href");
  expect(await target("Duplicate")).toBe("/jobs/new?from=new");
  expect(await target("Add a follower")).toBe("/jobs/new?after=new");
  expect(await target("Edit")).toBe("/jobs/new/edit");

  await press(page, "Rename");
  await field(page, "New name").fill("newer");
  await press(page.getByRole("dialog"), "Rename");
  await title().toBe("newer");
  await follow(page, "next");
  await title().toBe("next");
  await press(page, "Delete");
  await press(page.getByRole("dialog"), "Delete");
  await title().toBe("Jobs");
});

test("a watched job says where it is changed, and still runs", async ({ page }) => {
  await page.goto("/?job=filed");
  await textOf(inspector(page)).toContain(`Belfry watches the file ${file}`);
  expect(await inspector(page).locator(".job-actions").ariaSnapshot()).not.toMatch(/"(Edit|Rename|Delete)"/);
  await expectAccessible(page);
  await page.keyboard.press("r");
  await logLines(page).toEqual(["done"]);
});

test("a job shows its own alert rules or else the default ones, and can be snoozed", async ({ page, belfry }) => {
  await belfry.api("POST", "/api/apply", {
    channels: [{ name: "ops", type: "webhook", url: `${belfry.url}/unused` }],
    jobs: [
      commandJob("usual"),
      commandJob("watched", "true", {
        notify: [{ channel: "ops", on: ["failure"], afterFailures: 3, longerThan: "1h" }],
      }),
    ],
    settings: { notify: [{ channel: "ops" }] },
  });
  await page.goto("/?job=usual");
  await textOf(inspector(page)).toMatch(/default rules\s+ops\s+When it fails or misses a slot/);
  await page.goto("/?job=watched");
  await textOf(inspector(page)).toContain("When it fails 3 times in a row or takes longer than 1h");

  await press(page, "Snooze…");
  await field(page, "For").fill("a while");
  await press(page, "Snooze");
  await faultAt(page, "For").toContain("a while");
  await field(page, "For").fill("8h");
  await press(page, "Snooze");
  await textOf(inspector(page)).toContain("Snoozed until");
  expect((await belfry.api("GET", "/api/snoozes")).items).toMatchObject([{ job: "watched" }]);
  await press(page, "End the snooze");
  await page.getByRole("button", { name: "Snooze…" }).waitFor();
  expect((await belfry.api("GET", "/api/snoozes")).items).toEqual([]);
});

test("one value of a matrix is picked from a list", async ({ page, belfry }) => {
  const action = { type: "command", argv: ["echo", "{{ params.app }} {{ params.n }}"] };
  await belfry.api("PUT", "/api/jobs/grid", { action, matrix: { app: ["shop", "crm"], n: [1, 2] } });
  await page.goto("/jobs/grid");
  await press(page, "Run with…");
  await field(page, "app").selectOption("crm");
  await press(page, "Run");
  await logLines(page).toEqual(["crm 1"]);
  expect((await belfry.api("GET", "/api/runs?job=grid")).items).toHaveLength(2);
});
