import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Locator, Page } from "playwright-core";
import { expect } from "vitest";
import type { BelfryProcess } from "../support/belfry-process.ts";
import {
  commandJob,
  countDrawn,
  expectAccessible,
  faultAt,
  field,
  inspector,
  logLines,
  press,
  soon,
  test,
  textOf,
} from "./dashboard.ts";

const node = (page: Page, name: string) => page.getByRole("group", { name, exact: true });

const stateOf = (page: Page, name: string) => textOf(node(page, name).locator(".flow-state"));

const links = (page: Page) =>
  soon(() => page.locator(".flow-label").evaluateAll((labels) => labels.map((label) => label.ariaLabel).sort()));

const afterOf = async (belfry: BelfryProcess, name: string) => (await belfry.api("GET", `/api/jobs/${name}`)).after;

const following = (name: string, job: string, on = "success", run = `echo ${name} ran`) =>
  commandJob(name, run, { after: [{ job, on }] });

async function drag(page: Page, from: string, on: string, to: string) {
  await field(page, `Link from ${from} on ${on}`).hover();
  await page.mouse.down();
  const { x, y, width, height } = await node(page, to).evaluate((box) => box.getBoundingClientRect().toJSON());
  await page.mouse.move(x + width / 2, y + height / 3, { steps: 5 });
  await page.mouse.up();
}

async function addExisting(page: Page, name: string) {
  await press(page, "Add job");
  await field(page, "Existing job").fill(name);
  await press(page, "Add");
  await node(page, name).waitFor();
}

test("two edges are drawn by dragging, and a run lights up the right branch", async ({ page, belfry, echo }) => {
  await belfry.api("POST", "/api/apply", { jobs: [commandJob("ship", "echo shipped"), commandJob("complain")] });
  await page.getByRole("link", { name: "Flows" }).click();
  await press(page, "New flow");
  await field(page, "First job").fill("ecko");
  await press(page, "Open the canvas");
  await faultAt(page, "First job").toContain("ecko");
  await field(page, "First job").fill("echo");
  await press(page, "Open the canvas");

  await addExisting(page, "ship");
  await addExisting(page, "complain");
  await drag(page, "echo", "success", "ship");
  await links(page).toEqual(["echo to ship on success"]);
  await drag(page, "echo", "failure", "complain");
  await links(page).toEqual(["echo to complain on failure", "echo to ship on success"]);
  expect(await afterOf(belfry, "complain")).toEqual([{ job: "echo", on: "failure" }]);

  await press(page, "Run flow");
  await stateOf(page, "echo").toContain("Running");
  await stateOf(page, "ship").toBe("Not started");
  echo.say("end");
  await stateOf(page, "ship").toContain("Succeeded");
  await stateOf(page, "complain").toBe("Did not run");
  await links(page).toEqual(["echo to complain on failure: not taken", "echo to ship on success: taken"]);

  await node(page, "ship").click();
  await logLines(page).toEqual(["shipped"]);
  const { items } = await belfry.api("GET", "/api/runs?job=ship");
  expect(new URL(page.url()).searchParams.get("run")).toBe(items[0].flowId);
  await page.reload();
  await logLines(page).toEqual(["shipped"]);
});

test("a link is changed and deleted, and a cycle or a bad condition is refused", async ({ page, belfry }) => {
  await belfry.api("POST", "/api/apply", { jobs: [commandJob("a"), following("b", "a"), following("c", "b")] });
  await page.getByRole("link", { name: "Flows" }).click();
  await page.getByRole("link", { name: "a", exact: true }).click();

  await drag(page, "c", "end", "a");
  await textOf(page.getByRole("alert")).toContain("would start each other for ever");
  expect(await afterOf(belfry, "a")).toEqual([]);

  await press(page, "b to c on success");
  await field(page, "Outcome").selectOption("end");
  await field(page, "Only if").fill("upstream.exitCode ==");
  await press(page, "Save");
  await faultAt(page, "Only if").not.toBe("");
  await field(page, "Only if").fill("upstream.exitCode == 0");
  await press(page, "Save");
  await press(page, "b to c on end if upstream.exitCode == 0");
  expect(await afterOf(belfry, "c")).toEqual([{ job: "b", on: "end", if: "upstream.exitCode == 0" }]);

  await press(page, "Delete link");
  await press(page, "Delete");
  await links(page).toEqual(["a to b on success"]);
  expect(await afterOf(belfry, "c")).toEqual([]);
  await stateOf(page, "c").toBe("Never ran");
});

test("a link is not saved over a change that the page has not seen", async ({ page, belfry }) => {
  await belfry.api("POST", "/api/apply", { jobs: [commandJob("a"), following("b", "a")] });
  await page.goto("/flows/a");
  await node(page, "b").waitFor();
  await page.route("**/api/jobs/b", async (route) => {
    await belfry.api("PUT", "/api/jobs/b", following("b", "a", "success", "echo newer"));
    await route.continue();
  });
  await drag(page, "a", "failure", "b");
  await textOf(page.getByRole("alert")).toContain("revision");
  expect(await belfry.api("GET", "/api/jobs/b")).toMatchObject({ revision: 2, action: { run: "echo newer" } });
});

test("a failed flow is resumed from the failed job, and an earlier start can be chosen", async ({ page, belfry }) => {
  const mended = join(belfry.dataDir, "mended");
  const jobs = [
    commandJob("fetch", "true", { matrix: { region: ["eu", "us"] } }),
    following("load", "fetch", "success", `test -e '${mended}'`),
    following("report", "load"),
    following("complain", "load", "failure"),
  ];
  await belfry.api("POST", "/api/apply", { jobs });
  await page.goto("/flows/report");
  await press(page, "Run flow");
  await stateOf(page, "fetch").toContain("2 of 2");
  await stateOf(page, "complain").toContain("Succeeded");
  await stateOf(page, "load").toContain("Failed");
  await links(page).toContain("load to report on success: not taken");
  const failedStart = new URL(page.url()).searchParams.get("run");

  writeFileSync(mended, "");
  await press(page, "Run flow");
  await stateOf(page, "report").toContain("Succeeded");
  await field(page, "Start shown").selectOption(failedStart);
  await stateOf(page, "report").toBe("Did not run");

  await press(page, "Resume from load");
  await stateOf(page, "report").toContain("Succeeded");
  await stateOf(page, "load").toContain("Succeeded");
  const { items } = await belfry.api("GET", `/api/flow-runs/${failedStart}`);
  expect(items.map((run: any) => run.job)).toEqual(["fetch", "fetch", "load", "complain", "load", "report"]);
});

test("on a phone, a job is made in place, linked by keyboard and edited", async ({ page, belfry }) => {
  await belfry.api("PUT", "/api/jobs/first", commandJob("first"));
  await page.setViewportSize({ width: 390, height: 800 });
  await page.goto("/flows/first");
  await press(page, "Add job");
  await press(page, "Create a new job");
  await field(inspector(page), "Name").fill("second");
  await field(inspector(page), "URL").fill(`${belfry.url}/api/health`);
  await press(page, "Create job");
  await stateOf(page, "second").toBe("Never ran");

  await field(page, "Link from first on end").press("Enter");
  await field(page, "Start the job").fill("second");
  await page.keyboard.press("Enter");
  await links(page).toEqual(["first to second on end"]);

  await press(page, "Edit second");
  await field(inspector(page), "Description").fill("Checks the health");
  await press(page, "Save");
  await inspector(page).waitFor({ state: "detached" });
  const saved = await belfry.api("GET", "/api/jobs/second");
  expect(saved).toMatchObject({ description: "Checks the health", after: [{ job: "first", on: "end" }] });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
});

test("in a flow of 300 jobs, any job can be reached; one past the limit says so", async ({ page, belfry }) => {
  const followers = Array.from({ length: 299 }, (_, index) => following(`job${index + 1}`, `job${index >> 1}`));
  await belfry.api("POST", "/api/apply", { jobs: [commandJob("job0"), ...followers] });
  const drawn = await countDrawn(page, ".flow-node");
  await page.goto("/flows/job0");
  await node(page, "job0").waitFor();
  await field(page, "Go to a job").selectOption("job299");
  await press(page, "job149 to job299 on success");
  await textOf(inspector(page)).toContain("Delete link");
  expect(await drawn()).toBeLessThan(100);

  const more = Array.from({ length: 701 }, (_, index) => following(`more${index}`, `job${index % 300}`));
  await belfry.api("POST", "/api/apply", { jobs: more });
  await page.reload();
  await textOf(page.getByRole("main")).toContain("This flow has 1,001 jobs; the canvas draws up to 1,000.");
});

test("after a change, each line still leads from its handle to its job, and none cross", async ({ page, belfry }) => {
  await belfry.api("POST", "/api/apply", { jobs: [commandJob("root"), following("end", "root", "end")] });
  await page.goto("/flows/root");
  await links(page).toHaveLength(1);
  await belfry.api("POST", "/api/apply", { jobs: ["failure", "success"].map((on) => following(on, "root", on)) });
  await links(page).toHaveLength(3);

  const boxOf = (part: Locator) => part.evaluate((box): DOMRect => box.getBoundingClientRect().toJSON());
  const near = ({ x, width }: DOMRect, y: number) => [expect.closeTo(x + width / 2, 0), expect.closeTo(y, 0)];
  const startOf = (path: Locator) =>
    path.evaluate((line: SVGPathElement) => {
      const { x, y } = line.getPointAtLength(0).matrixTransform(line.getScreenCTM() ?? undefined);
      return [x, y];
    });
  await soon(async () => {
    let taken = 0;
    for (const on of ["success", "failure", "end"]) {
      const link = page.locator(`.react-flow__edge[data-id="root ${on} ${on}"]`);
      const handle = await boxOf(node(page, "root").locator(`[data-handleid=${on}]`));
      const follower = await boxOf(node(page, on));
      expect(await startOf(link.locator(".react-flow__edge-path"))).toEqual(near(handle, handle.bottom));
      expect(await startOf(link.locator(".flow-arrow"))).toEqual(near(follower, follower.top));
      expect(follower.left).toBeGreaterThan(taken);
      taken = follower.right;
    }
    return true;
  }).toBe(true);
});

test("a join shows which of its jobs have arrived while another waits", async ({ page, belfry }) => {
  const jobs = [
    commandJob("start"),
    following("quick", "start"),
    following("complain", "start", "failure"),
    { name: "ask", action: { type: "approval" }, after: [{ job: "start" }] },
    commandJob("both", "true", { join: "all", after: [{ job: "quick" }, { job: "ask" }] }),
  ];
  await belfry.api("POST", "/api/apply", { jobs });
  await page.goto("/flows/start");
  await textOf(node(page, "both")).toContain("after all of 2");

  await belfry.api("POST", "/api/jobs/start/run");
  await stateOf(page, "ask").toMatch(/Waiting\s+for approval/);
  await links(page).toEqual(expect.arrayContaining(["ask to both on success", "quick to both on success: taken"]));
  await stateOf(page, "both").toBe("Not started");
  await stateOf(page, "complain").toBe("Did not run");

  const { items } = await belfry.api("GET", "/api/runs?job=ask");
  await belfry.api("POST", `/api/runs/${items[0].id}/approve`);
  await stateOf(page, "both").toContain("Succeeded");
  await links(page).toContain("ask to both on success: taken");
});

test("the list says how each flow stands, and the keyboard leads from it to a log", async ({ page, belfry }) => {
  await page.goto("/flows");
  await page.getByText("No job follows another yet").waitFor();
  await expectAccessible(page);
  const jobs = [
    { name: "ask", action: { type: "approval" } },
    following("answer", "ask"),
    commandJob("build"),
    following("ship", "build", "success", "false"),
  ];
  await belfry.api("POST", "/api/apply", { jobs });
  const statuses = () => soon(() => page.locator(".flow-row > .status").allInnerTexts());
  await statuses().toEqual(["Idle", "Idle"]);
  for (const name of ["ask", "build"]) await belfry.api("POST", `/api/jobs/${name}/run`);
  await statuses().toEqual(["Under way", "Failing"]);
  await expectAccessible(page);

  for (const key of ["j", "j", "Enter"]) await page.keyboard.press(key);
  await stateOf(page, "ship").toContain("Failed");
  await node(page, "build").getByRole("button").first().press("Enter");
  await logLines(page).toEqual(["done"]);
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await page.locator(".flow-label").press("Enter");
  await inspector(page).locator("form").waitFor();
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await page.keyboard.press("n");
  await field(page, "Existing job").waitFor();
  await expectAccessible(page);
});
