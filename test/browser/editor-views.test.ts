import type { Page } from "playwright-core";
import { expect } from "vitest";
import { commandJob, expectAccessible, faultAt, field, inspector, press, soon, test, textOf } from "./dashboard.ts";

const yamlOf = (page: Page) => field(page, "The job as YAML");
const show = (page: Page, view: "Form" | "YAML") => field(page.getByRole("group", { name: "View" }), view).click();

async function retype(page: Page, from: string, to: string) {
  await yamlOf(page).fill((await yamlOf(page).inputValue()).replace(from, to));
}

const NOWHERE = "http://127.0.0.1:9";
const SECRET = "{{ secrets.KEY }}";

/** Values that a careless trip through fields or YAML would change. */
const AWKWARD = [
  {
    action: {
      type: "http",
      method: "PROPFIND",
      url: NOWHERE,
      headers: {},
      json: null,
      auth: {},
      expect: {},
      callback: false,
    },
    description: " two\r\nlines\u2028 ",
    tags: ["a, b", "no", "12:30"],
    schedules: [{ every: "1h", afterFinish: false, except: [] }, { at: "2099-04-16T10:30:00Z" }, { startup: true }],
    params: { 2: 1e21, "<<": "~", id: "007", nested: { empty: [] } },
    notify: [],
  },
  {
    action: { type: "command", argv: ["echo", "", "two\nlines\n"], env: { EMPTY: "" }, stdin: "" },
    schedules: [
      { cron: "0 0 22 ? * 6L", dialect: "quartz" },
      { rrule: "FREQ=WEEKLY;INTERVAL=2", from: "2027-01-05" },
    ],
    matrix: { size: [1, "1", null] },
    params: {},
    retry: {},
  },
  {
    action: { type: "module", module: "belfry", method: "restartBrowser", args: [] },
    after: [{ job: "job0", if: "upstream.exitCode == 0" }],
  },
  {
    action: {
      type: "hornbill",
      instance: `${NOWHERE}/xmlmc/`,
      apiKey: SECRET,
      service: "apps/desk",
      method: "log",
      params: [
        { name: "a", value: "" },
        { name: "a", params: [] },
      ],
    },
  },
  { action: { type: "heartbeat" }, schedules: [{ timespec: "9:00 – 17:00 @ 60 / Thu" }], hook: { token: SECRET } },
  { action: { type: "approval", message: "" }, join: "all" },
];

test("opening and saving any job unchanged makes no revision, even by way of YAML", async ({ page, belfry }) => {
  await belfry.api("PUT", "/api/secrets/KEY", { value: "a long enough token" });
  const jobs = AWKWARD.map((job, index) => ({ name: `job${index}`, enabled: false, ...job }));
  await belfry.api("POST", "/api/apply", { jobs });
  for (const { name } of jobs) {
    await page.goto(`/jobs/${name}/edit`);
    await press(page, "Save");
    await inspector(page).waitFor();
    await page.goBack();
    await show(page, "YAML");
    await retype(page, "name:", "# Looked at\nname:");
    await show(page, "Form");
    await field(page, "Name").waitFor();
    await press(page, "Save");
    await inspector(page).waitFor();
    expect(await belfry.api("GET", `/api/jobs/${name}`)).toMatchObject({ name, revision: 1 });
  }
});

test("form and YAML show one document, and an error in either loses nothing", async ({ page, belfry }) => {
  await page.goto("/jobs/new");
  await field(page, "Name").fill("report");
  await field(page, "Run a command").check();
  await field(page, "Script").fill("echo one");
  await field(page, "Schedule").fill("soon");
  await show(page, "YAML");
  await textOf(page.getByRole("alert")).toContain("See the marked fields");
  await faultAt(page, "Schedule").toContain("not a schedule");
  await field(page, "Schedule").fill("0 3 * * *");
  await show(page, "YAML");
  await textOf(field(page, "Preview")).toContain("Every day at 03:00");

  const text = "name: report # mine\naction:\n  type: command\n  run: echo two\n  cwd: [\n";
  const errors = field(page, "Errors");
  await yamlOf(page).fill(text);
  await textOf(errors).toMatch(/Line [56]/);
  await show(page, "Form");
  await page.reload();
  expect(await yamlOf(page).inputValue()).toBe(text);
  await retype(page, "  cwd: [\n", "timeot: 5m\n");
  await textOf(errors).toMatch(/Line 5.*Did you mean "timeout"/s);
  await expectAccessible(page);
  await retype(page, "timeot: 5m", "timeout: soon");
  await textOf(errors).toMatch(/Line 5.*not a duration/s);

  await show(page, "Form");
  expect(await field(page, "Script").inputValue()).toBe("echo two");
  await press(page, "Create job");
  await faultAt(page, "Timeout").toContain("not a duration");
  await field(page, "Timeout").fill("5m");
  await show(page, "YAML");
  expect(await yamlOf(page).inputValue()).toBe(text.replace("  cwd: [", "timeout: 5m"));
  await yamlOf(page).press("Control+s");
  await inspector(page).waitFor();
  expect(await belfry.api("GET", "/api/jobs/report")).toMatchObject({ timeout: "5m", schedules: [] });
});

test("YAML outlasts a lost connection and a conflict, on a phone", async ({ page, belfry }) => {
  await belfry.api("PUT", "/api/jobs/report", commandJob("report"));
  await page.setViewportSize({ width: 390, height: 800 });
  await page.goto("/jobs/report/edit");
  await show(page, "YAML");
  await retype(page, "echo done", "echo mine");
  await belfry.process.stop();
  await press(page, "Save");
  await textOf(page.locator("footer [role=alert]")).toContain("cannot be reached");

  await belfry.start();
  await belfry.api("PUT", "/api/jobs/report", commandJob("report", "echo done", { description: "Theirs" }));
  await press(page, "Save");
  await press(page, "Put my changes on top");
  await soon(() => yamlOf(page).inputValue()).toMatch(/echo mine.*Theirs/s);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  await press(page, "Cancel");
  await press(page.getByRole("dialog"), "Cancel");
  await press(page, "Save");
  await inspector(page).waitFor();
  const saved = await belfry.api("GET", "/api/jobs/report");
  expect(saved).toMatchObject({ description: "Theirs", action: { run: "echo mine" } });
});
