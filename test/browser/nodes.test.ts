import type { Page } from "playwright-core";
import { expect } from "vitest";
import { type Cluster, startCluster } from "../support/cluster.ts";
import { test as base, commandJob, field, inspector, jobRow, logLines, press, soon, textOf } from "./dashboard.ts";

/** The page is served by "north". */
const test = base.extend<{ cluster: Cluster }>({
  // biome-ignore lint/correctness/noEmptyPattern: vitest reads a fixture's needs from this pattern
  async cluster({}, use) {
    const cluster = await startCluster(["north", "south"]);
    await use(cluster);
    await cluster.dispose();
  },
  belfry: ({ cluster }, use) => use(cluster.node("north")),
});

const nodeRow = (page: Page, name: string) =>
  page.getByRole("row").filter({ has: page.getByRole("rowheader", { name, exact: true }) });

const cell = (page: Page, name: string, heading: string) =>
  textOf(nodeRow(page, name).locator(`[data-heading="${heading}"]`));

test("a run on the other node is counted, read live and cancelled, while that node drains", async ({ page, echo }) => {
  await page.goto("/jobs/echo/edit");
  await page.getByText("Policies").click();
  await field(page, "Node").fill("south");
  await press(page, "Save");
  await press(inspector(page), "Run now");
  echo.say("one");
  await logLines(page).toEqual(["one"]);
  await textOf(inspector(page)).toMatch(/Node\s+south/);

  await page.getByRole("link", { name: "Nodes & queues" }).click();
  await cell(page, "south", "Running").toBe("1");
  await cell(page, "south", "Last seen").toBe("Just now");
  await press(page, "Drain south");
  await cell(page, "south", "State").toBe("Draining");
  await cell(page, "north", "State").toMatch(/Up\s+Primary/);

  await page.goBack();
  echo.say("two");
  await logLines(page).toEqual(["one", "two"]);
  await press(page, "Cancel");
  await press(page, "Stop the run");
  await textOf(inspector(page).locator("header")).toContain("Cancelled");

  await press(page, "Run again");
  await textOf(inspector(page)).toContain('It waits for the node "south", which is draining.');
  await textOf(jobRow(page, "echo")).toContain('Its runs wait for the node "south"');
  await page.goto("/nodes");
  await cell(page, "south", "State").toBe("Drained");
  await press(page, "Resume south");
  await cell(page, "south", "Running").toBe("1");
  echo.say("end");
});

test("a node that stops is shown as away, and can be forgotten", async ({ page, cluster }) => {
  await page.goto("/nodes");
  await cell(page, "south", "State").toContain("Up");
  await cluster.node("south").process.stop();
  await cell(page, "south", "State").toBe("Stopped");
  await cell(page, "south", "Last seen").toMatch(/\d\d:\d\d/);
  await press(page, "Forget south");
  await press(page.getByRole("dialog"), "Forget");
  await soon(() => nodeRow(page, "south").count()).toBe(0);
});

test("while the database is away the page says so, and it recovers still signed in", async ({ page, cluster }) => {
  await cluster.postgres.stop();
  await textOf(page.getByRole("alert")).toMatch(/database|PostgreSQL/);
  await cluster.postgres.start();
  await page.getByRole("alert").waitFor({ state: "detached" });

  await cluster.postgres.stop();
  await page.reload();
  await textOf(page.locator(".empty")).toMatch(/database|PostgreSQL/);
  await cluster.postgres.start();
  await textOf(field(page, "Connection")).toBe("Live");
  await soon(
    async () => (await cluster.node("south").request("PUT", "/api/jobs/after", commandJob("after"))).status,
  ).toBeLessThan(300);
  await jobRow(page, "after").waitFor();
  expect(await page.getByText("Sign in to Belfry").count()).toBe(0);
});
