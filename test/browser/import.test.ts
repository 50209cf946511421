import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { expect, onTestFinished } from "vitest";
import { type BelfryProcess, startBelfry } from "../support/belfry-process.ts";
import { commandJob, expectAccessible, field, press, soon, test, textOf } from "./dashboard.ts";

const CRONTAB = `# Nightly dump
30 2 1 1 * DB_PASSWORD=hunter2hunter2 echo dump

# Rotate logs
0 4 1 1 * echo rotate

# Month end
0 5 L * * echo close

61 * * * * echo never
`;

function scratchFolder() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "belfry-import-")));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

const choose = (page: Page, name: string, text: string) =>
  page
    .locator("[type=file]")
    .first()
    .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

const arrival = (page: Page, name: string) =>
  page.getByRole("listitem").filter({ has: page.getByRole("button", { name, exact: true }) });

const jobsOf = async (belfry: BelfryProcess): Promise<any[]> => (await belfry.api("GET", "/api/jobs")).items;

test("a crontab is looked over, imported paused in its zone, and resumed by its tag", async ({ page, belfry }) => {
  await page.goto("/transfer");
  await page.getByText("No file is watched").waitFor();
  await expectAccessible(page);
  await choose(page, "web1.crontab", `\ufeff${CRONTAB.replaceAll("\n", "\r\n")}`);
  await textOf(page.getByRole("list", { name: "Notes on the file" })).toMatch(/Left out.*line 10/s);
  await textOf(arrival(page, "month-end")).toMatch(/Disabled.*Warning.*line 8/s);
  await textOf(arrival(page, "nightly-dump")).toMatch(/New\s+At 02:30/);
  expect(await page.content()).not.toContain("hunter2");

  await field(page, "Time zone").selectOption("Asia/Tokyo");
  await press(page, "nightly-dump");
  await soon(() => page.getByRole("list", { name: "Next slots" }).locator("time").allInnerTexts()).toEqual(
    Array(5).fill(expect.stringContaining("17:30")),
  );
  await page.getByRole("figure").waitFor();
  await expectAccessible(page);

  await field(page, "Select month-end").uncheck();
  await press(page, "Import…");
  await textOf(page.getByRole("dialog")).toMatch(/Import 2 jobs\?.*Asia\/Tokyo/s);
  await expectAccessible(page);
  expect(await jobsOf(belfry)).toEqual([]);
  await press(page, "Import");
  await page.getByText("They are paused").waitFor();
  const stored = { paused: true, timezone: "Asia/Tokyo", source: { name: "web1.crontab" } };
  expect(await jobsOf(belfry)).toMatchObject([
    { name: "nightly-dump", ...stored },
    { name: "rotate-logs", ...stored },
  ]);

  await page.getByRole("link", { name: "Open the jobs tagged crontab" }).press("Enter");
  await field(page, "Select all jobs").check();
  await press(page.getByRole("region", { name: "Selection" }), "Resume");
  await soon(async () => (await jobsOf(belfry)).map(({ paused }) => paused)).toEqual([false, false]);

  await page.goto("/transfer");
  await choose(page, "web1.crontab", CRONTAB.replace("echo rotate", "echo turn"));
  await textOf(arrival(page, "rotate-logs")).toContain("Replaces");
  await field(page, "File name").fill("web2.crontab");
  await field(page, "File name").press("Enter");
  await textOf(arrival(page, "rotate-logs-2")).toContain("New");
});

test("a text that is not recognised can be given a format, and is not lost", async ({ page }) => {
  await page.goto("/transfer");
  await field(page, "The file").fill("nothing of the kind");
  await press(page, "Preview");
  await textOf(page.getByRole("alert")).toContain("not recognised");
  await field(page, "Read it as").selectOption("crontab");
  await page.getByText("No job comes of this file.").waitFor();
  expect(await page.getByRole("button", { name: "Import…" }).isDisabled()).toBe(true);
  await field(page, "Format").selectOption("Node-RED");
  await textOf(page.getByRole("alert")).toContain("JSON");
  await press(page, "Back");
  expect(await field(page, "The file").inputValue()).toBe("nothing of the kind");
});

test("on a phone, a cron.d folder is chosen or dropped, and goes live", async ({ page, belfry }) => {
  const folder = join(scratchFolder(), "cron.d");
  mkdirSync(join(folder, "old"), { recursive: true });
  for (const name of ["sweep", "trim", "old/gone"]) {
    writeFileSync(join(folder, name), `# ${name}\n0 3 1 1 * nobody echo ${name}\n`);
  }
  await page.setViewportSize({ width: 390, height: 800 });
  await page.goto("/transfer");
  await page.locator("[webkitdirectory]").setInputFiles(folder);
  await page.getByText("2 of 2 jobs chosen").waitFor();
  await press(page, "Back");

  // A page's own script cannot drop a folder.
  const chromium = await page.context().newCDPSession(page);
  const box = await field(page, "The file").evaluate((area) => area.getBoundingClientRect().toJSON());
  const data = { items: [], files: [folder], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"] as const) {
    await chromium.send("Input.dispatchDragEvent", { type, x: box.x + 20, y: box.y + 20, data });
  }
  await arrival(page, "trim").waitFor();
  expect(await page.locator(".page").evaluate((shown) => shown.scrollWidth - shown.clientWidth)).toBe(0);
  await press(page, "Import…");
  await field(page, "Import them paused").uncheck();
  await press(page, "Import");
  await page.getByText("The new jobs are live").waitFor();
  const stored = { paused: false, source: { name: "cron.d" }, action: { user: "nobody" } };
  expect(await jobsOf(belfry)).toMatchObject([
    { name: "sweep", ...stored },
    { name: "trim", ...stored },
  ]);
});

test("what a chosen job follows comes along, and what is missing is named afterwards", async ({ page, belfry }) => {
  const jobs = [
    { name: "bill", action: { type: "module", module: "billing", method: "run", args: ["{{ secrets.BANK }}"] } },
    commandJob("post", "true", { after: [{ job: "bill" }] }),
  ];
  await page.goto("/transfer");
  await field(page, "The file").fill(JSON.stringify({ jobs, secrets: ["BANK"] }));
  await press(page, "Preview");
  await arrival(page, "post").waitFor();
  await page.keyboard.press("j");
  await page.keyboard.press("x");
  await press(page, "Import…");
  await textOf(page.getByRole("dialog")).toContain("chosen jobs follow them: bill.");
  await press(page, "Import");
  await textOf(page.getByRole("main")).toMatch(/Imported 2 jobs.*Secret BANK.*billing\.run/s);
  await expectAccessible(page);
  await field(page, "Secret BANK").fill("vault-key");
  await press(page, "Save");
  await field(page, "Secret BANK").waitFor({ state: "detached" });
  expect((await belfry.api("GET", "/api/secrets")).items).toMatchObject([{ name: "BANK" }]);
});

test("of 10,000 jobs, a few are drawn and any can be chosen", async ({ page, belfry }) => {
  const lines = Array.from({ length: 10_000 }, (_, n) => `# task ${n}\n0 3 1 1 * echo ${n}\n\n`);
  await page.goto("/transfer");
  await choose(page, "large", lines.join(""));
  await page.getByText("10,000 of 10,000 jobs chosen").waitFor();
  expect(await page.locator(".arrival").count()).toBe(50);
  await field(page, "Select all jobs that match").uncheck();
  await field(page, "Search names").fill("task-999");
  await arrival(page, "task-9999").waitFor();
  await field(page, "Select task-9997").click();
  await field(page, "Select task-9999").click({ modifiers: ["Shift"] });
  await press(page, "Import…");
  await press(page, "Import");
  await page.getByText("Imported 3 jobs").waitFor();
  expect((await jobsOf(belfry)).map(({ name }) => name)).toEqual(["task-9997", "task-9998", "task-9999"]);
});

test("a watched file shows its notes, and why an edit was not taken", async ({ stranger: page }) => {
  const folder = scratchFolder();
  const [own, foreign] = [join(folder, "jobs.yaml"), join(folder, "crontab")];
  const yaml = "jobs:\n  - name: kept\n    action: { type: command, run: 'true' }\n";
  writeFileSync(own, yaml);
  writeFileSync(foreign, CRONTAB);
  const watching = await startBelfry({ args: ["--jobs", own, "--jobs", foreign] });
  onTestFinished(() => watching.dispose());
  await page.goto(await watching.loginLink());
  await page.getByRole("link", { name: "Import & export" }).click();
  await textOf(page.getByRole("list", { name: `Notes on ${foreign}` })).toMatch(/Left out.*line 10/s);

  const file = page.getByRole("listitem").filter({ hasText: own });
  await textOf(file).toContain("Loaded");
  writeFileSync(own, `${yaml}    overlapp: skip\n`);
  await textOf(file).toMatch(/Last good version runs.*4.*overlapp/s);
  await expectAccessible(page);
  await file.getByRole("link", { name: "Its jobs" }).click();
  await soon(() => page.locator(".job-row .row-link").allInnerTexts()).toEqual(["kept"]);
});
