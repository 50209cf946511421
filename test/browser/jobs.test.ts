import { expect } from "vitest";
import { endOfRun, eventually } from "../support/runs.ts";
import {
  commandJob,
  expectAccessible,
  field,
  inspector,
  jobRow,
  logLines,
  press,
  soon,
  test,
  textOf,
} from "./dashboard.ts";

test("failing jobs lead with their cause, and the filters live in the address", async ({ page, belfry }) => {
  const jobs = [
    commandJob("alpha", "true", { tags: ["erp"] }),
    commandJob("over", "true", { schedules: [{ cron: "0 3 * * *", until: "2020-01-01T00:00" }] }),
    commandJob("zulu", "echo disk is full >&2; exit 3"),
  ];
  await belfry.api("POST", "/api/apply", { jobs });
  await belfry.api("POST", "/api/jobs/zulu/run");
  const names = () => soon(() => field(page, "Jobs").locator(".row-link").allTextContents());

  await names().toEqual(["zulu", "alpha", "over"]);
  await textOf(jobRow(page, "zulu")).toContain("disk is full");
  await textOf(jobRow(page, "over")).toContain("Ended");

  await press(page, "Failing 1");
  await page.reload();
  await names().toEqual(["zulu"]);
  await press(page, "All 3");
  await page.getByRole("link", { name: "erp" }).click();
  await names().toEqual(["alpha"]);
  await field(page, "Search jobs").fill("zu");
  await page.getByRole("link", { name: "Clear the filters" }).click();
  await names().toHaveLength(3);
  expect(await field(page, "Search jobs").inputValue()).toBe("");

  await jobRow(page, "zulu")
    .getByRole("button", { name: /^Failed/ })
    .click();
  await logLines(page).toEqual(["disk is full"]);
  await page.keyboard.press("Escape");
  await soon(() => page.url()).toBe(`${belfry.url}/`);
});

test("more jobs are read as the list is scrolled", async ({ page, belfry }) => {
  const jobs = Array.from({ length: 160 }, (_, index) => commandJob(`job${100 + index}`));
  await belfry.api("POST", "/api/apply", { jobs });
  await jobRow(page, "job100").hover();
  await soon(async () => {
    await page.mouse.wheel(0, 5000);
    return jobRow(page, "job259").count();
  }).toBe(1);
  expect(await field(page, "Jobs").getByRole("listitem").count()).toBeLessThan(60);
});

test("paused slots are explained, and can be run afterwards", async ({ page, belfry }) => {
  await belfry.api("PUT", "/api/jobs/tick", commandJob("tick", "true", { schedules: [{ cron: "* * * * * *" }] }));
  await jobRow(page, "tick").getByRole("switch").click();
  await textOf(jobRow(page, "tick")).toContain("Paused");
  await eventually("two skipped slots", async () => {
    const [skipped] = (await belfry.api("GET", "/api/runs?status=skipped")).items;
    return skipped?.count > 1;
  });
  await jobRow(page, "tick").getByRole("switch").click();

  await page.goto("/?job=tick&tab=history");
  await textOf(field(page, "History")).toMatch(/Skipped ×\d.*paused/is);
  await press(page, "Run them…");
  await press(page.getByRole("dialog"), "Run");
  await soon(async () => (await belfry.api("GET", "/api/runs")).items.map((run) => run.trigger)).toContain("backfill");
});

test("Run now on a busy job offers the run in its way", async ({ page, belfry, echo }) => {
  const { id } = await belfry.api("POST", "/api/jobs/echo/run");
  echo.say("busy");
  await press(jobRow(page, "echo"), "Run now");
  await page.getByRole("link", { name: "Open that run" }).click();
  await logLines(page).toEqual(["busy"]);
  expect(page.url()).toContain(id);
});

test("a job runs with other parameters, again, and dry", async ({ page, belfry }) => {
  const action = { type: "command", argv: ["echo", "{{ params.word }}"] };
  await belfry.api("PUT", "/api/jobs/say", { name: "say", action, params: { word: "usual" } });
  await page.goto("/?job=say");
  await press(page, "Run with…");
  await field(page, "word").fill("special");
  await press(page, "Run");
  await logLines(page).toEqual(["special"]);
  const first = page.url();
  await press(page, "Run again");
  await soon(() => page.url()).not.toBe(first);
  await logLines(page).toEqual(["special"]);

  await inspector(page).getByRole("link", { name: "say" }).click();
  await press(page, "Run with…");
  await field(page, "Dry run").check();
  await press(page, "Run");
  await textOf(inspector(page).locator("header")).toContain("Succeeded (dry)");
});

test("a job is rolled back, renamed and deleted, and its runs stay", async ({ page, belfry }) => {
  await belfry.api("PUT", "/api/jobs/old", commandJob("old", "echo one"));
  await belfry.api("PUT", "/api/jobs/old", commandJob("old", "echo two"));
  await endOfRun(belfry, (await belfry.api("POST", "/api/jobs/old/run")).id);
  await page.getByRole("link", { name: "old" }).click();
  await page.getByRole("link", { name: "Revisions" }).click();
  await press(page, "Roll back");
  await soon(async () => (await belfry.api("GET", "/api/jobs/old")).action.run).toBe("echo one");

  await press(page, "Rename");
  await field(page, "New name").fill("new");
  await press(page.getByRole("dialog"), "Rename");
  await textOf(inspector(page).getByRole("heading", { level: 2 })).toBe("new");
  await soon(() => inspector(page).evaluate((pane) => pane.contains(document.activeElement))).toBe(true);

  await press(page, "Delete");
  await page.keyboard.press("Escape");
  expect((await belfry.request("GET", "/api/jobs/new")).status).toBe(200);
  await press(page, "Delete");
  await press(page.getByRole("dialog"), "Delete");
  await page.getByText("No jobs yet").waitFor();

  await page.getByRole("link", { name: "Runs" }).click();
  await field(page, "Job name").fill("new");
  await field(page, "Status").selectOption("failed");
  await page.getByText("No run matches").waitFor();
  await field(page, "Status").selectOption("succeeded");
  await page.getByRole("link", { name: "Succeeded" }).click();
  await logLines(page).toEqual(["two"]);
});

test("jobs are changed in bulk, also beyond the rows that were read, and a change can be undone", async ({
  page,
  belfry,
}) => {
  const jobs = Array.from({ length: 120 }, (_, index) => commandJob(`job${100 + index}`, "true", { tags: ["moved"] }));
  const chained = commandJob("chained", "true", { after: [{ job: "broken" }] });
  await belfry.api("POST", "/api/apply", { jobs: [...jobs, commandJob("broken", "exit 1"), chained] });
  await endOfRun(belfry, (await belfry.api("POST", "/api/jobs/broken/run")).id);
  await textOf(jobRow(page, "chained")).toContain("Chained");
  const bar = field(page, "Selection");
  const paused = () => soon(async () => (await belfry.api("GET", "/api/job-counts")).states.paused);

  await field(page, "Select job100").check();
  await field(page, "Select job102").click({ modifiers: ["Shift"] });
  await expectAccessible(page);
  await press(bar, "Delete…");
  await textOf(page.getByRole("dialog")).toContain("Delete 3 jobs?");
  await press(page.getByRole("dialog"), "Delete");
  await page.getByText("Deleted 3 jobs.").waitFor();

  await field(page, "Tag").focus();
  await field(page, "Tag").selectOption("moved");
  await jobRow(page, "broken").waitFor({ state: "detached" });
  await field(page, "Select all jobs").check();
  await press(bar, "Pause");
  await paused().toBe(117);
  await press(page, "Undo");
  await paused().toBe(0);
});
