import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { afterAll, beforeAll, expect } from "vitest";
import { type BelfryProcess, startBelfry } from "../support/belfry-process.ts";
import { commandJob, expectAccessible, field, logLines, press, soon, textOf } from "./dashboard.ts";
import { testOn } from "./shared-server.ts";
import { account, PASSWORD, signIn } from "./team.ts";

const ROLES = ["viewer", "operator", "admin"] as const;

let server: BelfryProcess;
const test = testOn(() => server);
const modules = mkdtempSync(join(tmpdir(), "belfry-modules-"));
const runs = { failed: "", waiting: "" };

beforeAll(async () => {
  writeFileSync(join(modules, "shop.js"), "export default { order() {} };");
  server = await startBelfry({ args: ["--modules", modules] });
  for (const role of ROLES) await server.api("POST", "/api/users", { name: role, role, password: PASSWORD });
  const greet = { name: "greet", action: { type: "command", argv: ["echo", "{{ params.who }}"] } };
  await server.api("POST", "/api/apply", { jobs: [greet] });
  await server.api("PUT", "/api/secrets/KEY", { value: "hunter2222" });
  await server.api("POST", "/api/apply", {
    channels: [{ name: "chat", type: "slack", url: `${server.url}/api/health` }],
    calendars: [{ name: "holidays", dates: ["2030-12-25"] }],
    vars: { REGION: "east" },
    jobs: [
      { ...greet, params: { who: "world" }, schedules: [{ cron: "0 3 29 2 *" }], notify: [{ channel: "chat" }] },
      commandJob("load", "exit 1"),
      commandJob("tell", "true", { after: [{ job: "load" }] }),
      { name: "ask", action: { type: "approval" }, overlap: "allow" },
    ],
  });
  runs.failed = (await server.api("POST", "/api/jobs/load/run")).id;
  runs.waiting = (await server.api("POST", "/api/jobs/ask/run")).id;
}, 60_000);

afterAll(async () => {
  await server.dispose();
  rmSync(modules, { recursive: true });
});

/** By address: what shows that the screen is drawn, the controls that need an operator, and those that need an admin. */
const screens = (): Record<string, [string, string[], string[]]> => ({
  "/": ["greet", ["Pause all", "Run now", "Select greet", "greet is active"], ["New job", "Audit", "Settings"]],
  "/jobs/greet": [
    "misses a slot",
    ["Run now", "Run with…", "Snooze…"],
    ["Edit", "Duplicate", "Rename", "Delete", "Add a follower"],
  ],
  "/jobs/greet?tab=history": ["never run", ["Run past slots…"], []],
  "/jobs/greet?tab=revisions": ["Revision 1", [], ["Roll back"]],
  "/jobs/load": ["Nobody is told", [], ["Export…", "Set up alerts"]],
  "/runs": ["Failed", ["Select all runs"], []],
  [`/runs/${runs.failed}`]: ["Part of a flow", ["Run again", "Resume"], ["Debug run…"]],
  [`/runs/${runs.waiting}`]: ["Waiting", ["Approve", "Reject", "Cancel"], []],
  "/timeline": ["greet", [], []],
  "/feed": ["Live feed", [], []],
  "/flows": ["2 jobs", [], ["New flow"]],
  "/flows/load?job=load": [
    "jobs ran",
    ["Run flow", "Resume from load"],
    ["Add job", "Edit load", "Edit job", "Link from load on success"],
  ],
  "/flows/load?edit=load": ["jobs ran", [], ["Cancel"]],
  "/modules": ["shop", ["Execute"], []],
  "/nodes": ["No limit", ["Drain", "default is active"], ["New queue", "Edit default"]],
  "/calendars": ["holidays", [], ["New calendar", "Edit holidays", "Delete holidays"]],
  "/variables": ["REGION", [], ["New variable", "Edit REGION", "Delete REGION"]],
  "/secrets": ["KEY", [], ["New secret", "Edit KEY", "Delete KEY"]],
  "/alerts": ["A secret URL", ["Snooze all…"], ["New channel", "Edit chat", "Send a test", "Edit the rules"]],
});

/** The labels and texts of all that can be pressed. */
const offered = (page: Page) =>
  page
    .locator(":is(a, button, input):not(:disabled)")
    .evaluateAll((controls) => controls.flatMap((control) => [control.ariaLabel, control.textContent?.trim()]));

/** Without loading the page again. */
const go = (page: Page, address: string) => page.evaluate((to) => history.pushState(null, "", to), address);

// A request that is refused for its role fails any of these tests, through the browser's console.
for (const role of ROLES) {
  test(`the ${role} is offered all that the role may do, and nothing else`, async ({ stranger: page }) => {
    await page.goto("/");
    await signIn(page, role);
    await textOf(account(page)).toContain(role);
    for (const [address, [landmark, forOperators, forAdmins]] of Object.entries(screens())) {
      await go(page, address);
      await textOf(page.getByRole("main")).toContain(landmark);
      const allowed = [...(role === "viewer" ? [] : forOperators), ...(role === "admin" ? forAdmins : [])];
      await soon(async () => {
        const controls = await offered(page);
        return { [address]: [...forOperators, ...forAdmins].filter((name) => controls.includes(name)) };
      }).toEqual({ [address]: allowed });
    }
  });
}

test("an admin's pages say so to a viewer, and Ctrl-K leaves them out", async ({ stranger: page }) => {
  await page.goto("/users");
  await signIn(page, "viewer");
  await textOf(page.getByRole("main")).toMatch(/This page is for admins\s+Your role is viewer/);
  await expectAccessible(page);
  for (const address of ["/audit", "/Settings", "/transfer", "/jobs/new", "/jobs/greet/edit"]) {
    await page.getByRole("link", { name: "Go to the jobs" }).click();
    await page.getByRole("heading", { name: "Jobs" }).waitFor();
    await go(page, address);
    await page.getByText("This page is for admins").waitFor();
  }

  await page.keyboard.press("Control+k");
  const choices = page.getByRole("listbox").getByRole("option");
  await soon(() => choices.allInnerTexts()).toContain("Sign out");
  expect((await choices.allInnerTexts()).join()).not.toMatch(/New job|Pause all|Users|Audit|Settings|Import/);
  await page.keyboard.type("greet");
  await soon(() => choices.allInnerTexts()).toEqual([expect.stringMatching(/^greet/)]);
  await page.keyboard.press("Escape");

  await go(page, "/flows/load");
  await page.locator(".flow-label").click();
  await textOf(page.getByRole("complementary")).toContain("Success");
  expect(await offered(page)).not.toContain("Delete link");
  await expectAccessible(page);
});

test("an operator sets a declared parameter, and approves in their own name", async ({ stranger: page }) => {
  await page.goto("/jobs/greet");
  await signIn(page, "operator");
  await press(page, "Run with…");
  expect(await page.getByRole("dialog").locator("label").allInnerTexts()).toEqual(["who", "Dry run"]);
  await field(page, "who").fill("team");
  await press(page, "Run");
  await logLines(page).toEqual(["team"]);

  await go(page, "/");
  await field(page, "Select greet").check();
  await page.getByRole("button", { name: "Run…" }).waitFor();
  expect(await offered(page)).not.toContain("Delete…");

  // Its method has no job yet.
  await go(page, "/modules");
  await field(page, "Method of shop").waitFor();
  expect(await field(page, "shop").getByRole("button").count()).toBe(0);

  await go(page, `/runs/${runs.waiting}`);
  await field(page, "Comment").fill("Fine");
  // Enter decides nothing.
  await page.keyboard.press("Enter");
  expect(await field(page, "Your name").count()).toBe(0);
  await press(page, "Approve");
  await page.locator(".callout", { hasText: "Approved by operator: Fine" }).waitFor();
});
