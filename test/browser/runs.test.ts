import type { Page } from "playwright-core";
import { expect } from "vitest";
import type { BelfryProcess } from "../support/belfry-process.ts";
import { allRuns, endOfRun } from "../support/runs.ts";
import { commandJob, expectAccessible, field, inspector, press, soon, test, textOf } from "./dashboard.ts";

const rows = (page: Page) => field(page, "Runs").getByRole("listitem");
const jobsListed = (page: Page) => soon(() => rows(page).locator("strong").allTextContents());

async function ran(belfry: BelfryProcess, name: string, script?: string) {
  await belfry.api("PUT", `/api/jobs/${name}`, commandJob(name, script));
  return endOfRun(belfry, (await belfry.api("POST", `/api/jobs/${name}/run`)).id);
}

test("runs are filtered by job, status, node and a time in the display zone", async ({ page, belfry }) => {
  const { node } = await ran(belfry, "fine");
  await ran(belfry, "broken", "false");
  await page.evaluate(() => localStorage.setItem("belfry.displayZone", "Asia/Tokyo"));
  await page.goto("/runs?node=gone");
  await page.getByText("No run matches").waitFor();
  await field(page, "Node").selectOption(node);
  await jobsListed(page).toEqual(["broken", "fine"]);
  await field(page, "Status").selectOption("failed");
  await jobsListed(page).toEqual(["broken"]);
  await page.getByRole("link", { name: "Clear", exact: true }).click();
  await field(page, "Job name").fill("fine");
  await jobsListed(page).toEqual(["fine"]);

  await press(page, "Any time");
  await field(page, "From").fill("2020-05-02T09:00");
  await field(page, "Until").fill("2020-05-01T09:00");
  await press(page, "Apply");
  await page.getByText("This lies before From").waitFor();
  await expectAccessible(page);
  await field(page, "Until").fill("2020-05-03T09:00");
  await press(page, "Apply");
  await page.getByText("No run matches").waitFor();
  expect(Object.fromEntries(new URL(page.url()).searchParams)).toEqual({
    job: "fine",
    from: "2020-05-02T00:00:00.000Z",
    until: "2020-05-03T00:00:59.999Z",
  });

  const reads: string[] = [];
  page.on("request", (request) => reads.push(request.url()));
  await belfry.api("PUT", "/api/jobs/fine", { action: { type: "approval" } });
  await belfry.api("POST", "/api/jobs/fine/run");
  await field(page, "Pending approvals").waitFor();
  expect(reads.filter((url) => url.includes("until="))).toEqual([]);

  await page.getByRole("button", { name: /2 May 2020 09:00/ }).click();
  await press(page, "Last hour");
  await jobsListed(page).toEqual(["fine", "fine"]);
  await page.goto("/runs?from=yesterday");
  await page.getByText('"yesterday" is not an instant').waitFor();
});

test("logs are searched, past empty pages and until it is stopped, and a hit opens at its line", async ({
  page,
  belfry,
}) => {
  await ran(belfry, "orders", "seq 700; echo 'Order <b>4711</b> was refused'; seq 700");
  await ran(belfry, "stock", "echo '4711 left'");
  await ran(belfry, "quiet");

  // As over a long history, where page after page has nothing.
  let emptyPages = 0;
  await page.route(/log-search/, (route) => route.fulfill({ json: { items: [], cursor: `${1e9 - emptyPages++}` } }));
  await page.goto("/runs");
  await field(page, "Search the logs").fill("4711");
  await soon(() => emptyPages).toBeGreaterThan(2);
  await textOf(page.locator(".search-progress")).toContain("Searching…");
  await press(page, "Stop");
  await page.getByText("Older runs were not searched").waitFor();
  await page.unrouteAll({ behavior: "wait" });
  await press(page, "Search on");
  await page.getByText("Found in 2 runs.").waitFor();

  await field(page, "Job name").fill("orders");
  await page.getByText("Found in 1 run.").waitFor();
  await page.getByRole("link", { name: "Order <b>4711</b> was refused" }).click();
  await textOf(inspector(page).locator(".found")).toMatch(/^701.*was refused$/s);
  await textOf(inspector(page).locator("mark")).toBe("4711");
  await expectAccessible(page);

  await field(page, "Search the logs").fill("4712");
  await page.getByText("No log has this text").waitFor();
});

test("runs are cancelled and run again in bulk, the oldest first, also beyond the rows that were read", async ({
  page,
  belfry,
}) => {
  const numbers = Array.from({ length: 130 }, (_, index) => index);
  await belfry.api("PUT", "/api/jobs/ask", { action: { type: "approval" }, matrix: { n: numbers } });
  await belfry.api("POST", "/api/jobs/ask/run");
  await ran(belfry, "other");
  await page.goto("/runs?job=ask");
  await field(page, "Select all runs").check();
  await expectAccessible(page);
  await press(page, "Cancel…");
  await textOf(page.getByRole("dialog")).toContain("Stop 130 unfinished runs?");
  await press(page, "Stop");
  await page.getByText("Cancelled 130 runs.").waitFor();

  await textOf(rows(page).first()).toContain("Cancelled");
  const cancelled = (await allRuns(belfry)).filter(({ job }) => job === "ask").slice(0, 3);
  await rows(page).nth(0).getByRole("checkbox").click();
  await rows(page)
    .nth(2)
    .getByRole("checkbox")
    .click({ modifiers: ["Shift"] });
  await press(page, "Run again…");
  await press(page.getByRole("dialog"), "Run again");
  await page.getByText("Queued 3 runs.").waitFor();
  const again = await allRuns(belfry);
  expect(again).toHaveLength(134);
  expect(again.slice(0, 3).map(({ params }) => params)).toEqual(cancelled.map(({ params }) => params));
});
