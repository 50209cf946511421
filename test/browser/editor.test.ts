import { expect } from "vitest";
import { withoutReadOnlyFields } from "../../packages/model/src/index.ts";
import { commandJob, faultAt, field, inspector, press, soon, test, textOf } from "./dashboard.ts";

test("an edit changes what was typed and nothing else", async ({ page, belfry }) => {
  await belfry.api("PUT", "/api/calendars/holidays", { name: "holidays", dates: ["2099-12-25"] });
  const before = await belfry.api("PUT", "/api/jobs/007", {
    name: "007",
    tags: ["one, with a comma"],
    enabled: false,
    timezone: "Europe/Berlin",
    schedules: [
      { cron: "0 0 9 1-7 * MON", dialect: "hornbill", days: "both", except: ["holidays"] },
      { every: "10m", afterFinish: true, between: "03:00-15:00" },
      { startup: true },
    ],
    action: { type: "command", argv: ["echo", "two\nlines", ""], env: { EMPTY: "" }, stdin: "", okExitCodes: [0, 3] },
    params: { nothing: null },
    matrix: { app: ["shop", "crm"] },
    retry: { attempts: 3 },
  });
  await page.goto("/?job=007");
  await page.getByRole("link", { name: "Edit" }).click();
  await field(page, "Description").fill("Changed");
  await press(page, "Save");

  await textOf(inspector(page)).toContain("Changed");
  const after = await belfry.api("GET", "/api/jobs/007");
  expect(withoutReadOnlyFields(after)).toEqual(withoutReadOnlyFields({ ...before, description: "Changed" }));
});

test("a save over someone else's is refused, and the typing can be put on top", async ({ page, belfry }) => {
  await belfry.api("PUT", "/api/jobs/report", commandJob("report"));
  await page.goto("/jobs/report/edit");
  await field(page, "Script").fill("echo mine");
  await belfry.api("PUT", "/api/jobs/report", commandJob("report", "echo done", { description: "Theirs" }));

  await press(page, "Save");
  await textOf(page.getByRole("alert")).toContain("someone else changed this job");
  expect(await field(page, "Script").inputValue()).toBe("echo mine");
  expect((await belfry.api("GET", "/api/jobs/report")).action.run).toBe("echo done");

  await press(page, "Put my changes on top");
  await press(page, "Save");
  await inspector(page).waitFor();
  expect(await belfry.api("GET", "/api/jobs/report")).toMatchObject({
    description: "Theirs",
    action: { run: "echo mine" },
  });
});

test("a job that was deleted meanwhile can be saved anew", async ({ page, belfry }) => {
  await belfry.api("PUT", "/api/jobs/report", commandJob("report"));
  await page.goto("/jobs/report/edit");
  await field(page, "Script").fill("echo mine");
  await belfry.api("DELETE", "/api/jobs/report");
  await textOf(page.locator(".banner")).toContain("deleted");
  await press(page, "Save");
  await textOf(inspector(page)).toContain("echo mine");
});

test("errors stand at their fields, and nothing typed is lost", async ({ page, belfry }) => {
  await belfry.api("PUT", "/api/jobs/taken", commandJob("taken"));
  await page.goto("/jobs/new");
  await field(page, "Name").fill("taken");
  await field(page, "Run a command").check();
  await field(page, "Script").fill("echo new");
  await field(page, "Schedule").fill("0 25 * * *");
  await faultAt(page, "Schedule").toContain("25");
  await field(page, "Schedule").fill("0 5 * * *");
  await field(page, "Time zone").fill("Europe/Berlim");
  await faultAt(page, "Time zone").toContain("Europe/Berlim");
  await field(page, "Time zone").fill("");

  await page.getByText("Policies").click();
  await field(page, "Timeout").fill("soon");
  await page.reload();
  await press(page, "Create job");
  await faultAt(page, "Timeout").toContain('"soon" is not a duration');

  await field(page, "Timeout").fill("1h");
  await press(page, "Create job");
  await faultAt(page, "Name").toContain("already");
  expect((await belfry.api("GET", "/api/jobs/taken")).action.run).toBe("echo done");

  await field(page, "Name").fill("free");
  await press(page, "Create job");
  await inspector(page).waitFor();
  expect(await belfry.api("GET", "/api/jobs/free")).toMatchObject({
    timeout: "1h",
    schedules: [{ cron: "0 5 * * *" }],
    action: { run: "echo new" },
  });
});

test("schedules are previewed while they are typed, in any dialect", async ({ page, belfry }) => {
  await page.goto("/jobs/new");
  const preview = field(page, "Preview");
  await field(page, "Schedule").fill("0 0 3 ? * 2");
  await faultAt(page, "Schedule").toMatch(/quartz/i);
  await field(page, "Dialect").selectOption("quartz");
  await textOf(preview).toContain("Monday");
  await soon(() => preview.getByRole("listitem").count()).toBe(5);

  await field(page, "Time zone").fill("Europe/Berlin");
  await press(page, "Add a schedule");
  await field(page, "Schedule 2").fill("30 2 * * *");
  await textOf(preview.locator(".callout")).toContain("02:30");

  await page.getByText("Limits", { exact: true }).last().click();
  await field(page, "Until").last().fill("2099-01-01T00:00");
  await field(page, "Name").fill("twice");
  await field(page, "URL").fill(`${belfry.url}/api/health`);
  await press(page, "Create job");
  await inspector(page).waitFor();
  expect((await belfry.api("GET", "/api/jobs/twice")).schedules).toEqual([
    { cron: "0 0 3 ? * 2", dialect: "quartz" },
    { cron: "30 2 * * *", until: "2099-01-01T00:00" },
  ]);
});

test("a rule that needs a start gets one in a click", async ({ page, belfry }) => {
  await belfry.api("PUT", "/api/jobs/payroll", commandJob("payroll"));
  await page.goto("/jobs/payroll/edit");
  await field(page, "Schedule").fill("FREQ=WEEKLY;INTERVAL=2;BYDAY=TU");
  await press(page, "Save");
  await faultAt(page, "Schedule").toContain("needs a start");

  await page.getByRole("button", { name: /^Start on/ }).click();
  await soon(() => page.locator("[aria-invalid=true]").count()).toBe(0);
  await press(page, "Save");
  await inspector(page).waitFor();
  const { schedules } = await belfry.api("GET", "/api/jobs/payroll");
  expect(schedules).toEqual([
    { rrule: "FREQ=WEEKLY;INTERVAL=2;BYDAY=TU", from: expect.stringMatching(/^\d{4}-\d\d-\d\d$/) },
  ]);
});

test("a saved interval is previewed in its own phase", async ({ page, belfry }) => {
  const { nextRunAt } = await belfry.api(
    "PUT",
    "/api/jobs/sync",
    commandJob("sync", "true", { schedules: [{ every: "7h" }] }),
  );
  await soon(() => Date.now() + 7 * 3_600_000 - Date.parse(nextRunAt)).toBeGreaterThan(1000);
  for (const path of ["/?job=sync", "/jobs/sync/edit"]) {
    await page.goto(path);
    const slots = field(page, "Next slots").locator("time");
    expect(await slots.first().getAttribute("datetime")).toBe(nextRunAt);
    expect(await slots.count()).toBe(5);
  }
});
