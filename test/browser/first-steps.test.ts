import { expect, onTestFinished } from "vitest";
import { startWitness } from "../support/witness.ts";
import { field, inspector, jobRow, logLines, press, soon, test, textOf } from "./dashboard.ts";

test("a job made in the form fires, and Run now shows a command's lines while it runs", async ({ page, echo }) => {
  const witness = await startWitness();
  onTestFinished(witness.close);

  await page.getByRole("link", { name: "New job" }).click();
  await field(page, "Name").fill("ping");
  await field(page, "URL").fill(`${witness.url}/ping`);
  await field(page, "Schedule").fill("* * * * * *");
  await textOf(field(page, "Preview")).toMatch(/every second/i);
  await press(page, "Create job");

  const calls = await witness.waitForCalls(2);
  expect(calls.map((call) => call.path)).toEqual(["/ping", "/ping"]);
  await soon(() =>
    jobRow(page, "ping")
      .getByRole("button", { name: /^Succeeded/ })
      .count(),
  ).toBeGreaterThan(1);

  await press(jobRow(page, "echo"), "Run now");
  echo.say("first");
  await logLines(page).toEqual(["first"]);
  echo.say("second");
  await logLines(page).toEqual(["first", "second"]);
  await textOf(inspector(page).locator("header")).toContain("Running");
  echo.say("end");
  await textOf(inspector(page).locator("header")).toContain("Succeeded");
});

test("one click adds the examples and shows a live log", async ({ page, belfry }) => {
  await press(page, "Add example jobs");
  await logLines(page).toContain("10 to go");
  await soon(() => field(page, "Jobs").getByRole("listitem").count()).toBe(3);

  await press(jobRow(page, "example.greeting"), "Run now");
  await logLines(page).toEqual(["Good morning, world"]);
  const { items } = await belfry.api("GET", "/api/jobs");
  expect(items.map((job) => job.action.type)).toEqual(["command", "command", "command"]);
});

test("a stranger is told how to sign in, a link works once, and signing out ends it", async ({ stranger, belfry }) => {
  await stranger.goto("/runs");
  await textOf(stranger.getByRole("main")).toContain("belfry login-link");

  const link = await belfry.loginLink();
  await stranger.goto(link);
  await press(stranger, "Sign out");
  await textOf(stranger.getByRole("main")).toContain("belfry login-link");

  await stranger.goto(link);
  await textOf(stranger.getByRole("alert")).toContain("already used");
});

test("the first load is under 250 kB, and leaves the editor for later", async ({ stranger, belfry }) => {
  await stranger.goto(await belfry.loginLink());
  await stranger.getByText("No jobs yet").waitFor();
  const loaded = await stranger.evaluate(async () => {
    await document.fonts.ready;
    return performance.getEntries().flatMap((entry) => ("transferSize" in entry ? entry.toJSON() : []));
  });
  const bytes = loaded.reduce((sum, entry) => sum + entry.transferSize, 0);
  expect(bytes).toBeGreaterThan(50_000);
  expect(bytes).toBeLessThan(250_000);
  expect(loaded.filter((entry) => entry.name.includes("editor"))).toEqual([]);
});
