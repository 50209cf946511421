import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { expect, onTestFinished } from "vitest";
import { startHornbill } from "../support/hornbill.ts";
import { startWitness } from "../support/witness.ts";
import {
  commandJob,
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

const runNow = (page: Page) => press(inspector(page), "Run now");

/** A row that was just added has the focus. */
async function typeRow({ keyboard }: Page, name: string, value: string) {
  await keyboard.insertText(name);
  await keyboard.press("Tab");
  await keyboard.insertText(value);
}

function scratchFile(name: string, text: string) {
  const folder = mkdtempSync(join(tmpdir(), "belfry-editor-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, name), text);
  return { folder, file: join(folder, name) };
}

test("a call with a secret header, on weekdays 09:00-17:00 every 15 minutes", async ({ page, belfry }) => {
  const witness = await startWitness();
  onTestFinished(witness.close);
  await page.getByRole("link", { name: "New job" }).first().click();
  await field(page, "Name").fill("erp.sync");
  await field(page, "URL").fill(`${witness.url}/sync`);
  await press(page, "Add a header");
  await typeRow(page, "Authorization", "Bearer ");
  await press(page, "Use a secret in Headers: Value 1");
  await field(page, "Secret name").fill("ERP KEY");
  await field(page, "Secret value").fill("open-sesame");
  await press(page, "Make and use it");
  await faultAt(page, "Secret name").toContain("not a valid name");
  await expectAccessible(page);
  await field(page, "Secret name").fill("ERP_KEY");
  await press(page, "Make and use it");
  await soon(() => field(page, "Headers: Value 1").inputValue()).toBe("Bearer {{ secrets.ERP_KEY }}");

  await field(page, "Through the day").click();
  await field(page, "only at certain hours").click();
  await field(page, "Weekdays").click();
  const sentence = "Every 15 minutes from 09:00 to 17:00, Monday to Friday";
  await textOf(field(page, "Preview")).toContain(sentence);
  await expectAccessible(page);
  await press(page, "Create job");
  await runNow(page);
  expect((await witness.waitForCalls(1))[0]?.headers.authorization).toBe("Bearer open-sesame");
  const saved = await belfry.api("GET", "/api/jobs/erp.sync");
  expect(saved.scheduleText).toBe(sentence);
  expect(JSON.stringify(saved)).not.toContain("open-sesame");

  await page.goto("/jobs/erp.sync/edit");
  expect(await field(page, "Last time").inputValue()).toBe("17:00");
  expect(await field(page, "Weekdays").isChecked()).toBe(true);

  await field(page, "Last time").fill("09:15");
  const review = field(page, "What saving changes");
  await textOf(review.locator("ins")).toContain("09:00-09:15@15/week");
  await textOf(review.locator("del")).toContain("09:00-17:00@15/week");
  await textOf(field(page, "Upcoming runs")).toContain("Dropped");
  await expectAccessible(page);
  expect((await belfry.api("GET", "/api/jobs/erp.sync")).revision).toBe(1);
});

test("a backup on the last Friday of the month, with a job that follows its failure", async ({ page, belfry }) => {
  const witness = await startWitness();
  onTestFinished(witness.close);
  await page.goto("/jobs/new");
  await field(page, "Name").fill("backup");
  await field(page, "Run a command").check();
  await field(page, "Script").fill("echo disk full >&2; exit 3");
  await field(page, "Monthly").click();
  await field(page, "Which").selectOption("last");
  await field(page, "Day").selectOption("Friday");
  await field(page, "Time of day").fill("22:00");
  await textOf(field(page, "Preview")).toContain("At 22:00 on the last Friday of the month");
  await press(page, "Create job");
  await inspector(page).waitFor();
  const next = new Date((await belfry.api("GET", "/api/jobs/backup")).nextRunAt);
  expect([next.getUTCDay(), next.getUTCHours()]).toEqual([5, 22]);
  expect(new Date(+next + 7 * 86_400_000).getUTCMonth()).not.toBe(next.getUTCMonth());

  await page.goto("/jobs/new?after=backup");
  await field(page, "Name").fill("page-on-call");
  await field(page, "URL").fill(`${witness.url}/page?code={{ upstream.exitCode }}`);
  await field(page, "Outcome").selectOption("fails");
  await press(page, "Create job");
  await textOf(inspector(page)).toContain("backup fails");
  await page.goto("/?job=backup");
  await runNow(page);
  expect((await witness.waitForCalls(1))[0]?.query).toEqual({ code: "3" });
});

test("a Hornbill call is made with ordered and nested parameters, and a stored secret", async ({ page, belfry }) => {
  const hornbill = await startHornbill();
  onTestFinished(hornbill.close);
  await belfry.api("PUT", "/api/secrets/API_KEY", { value: hornbill.apiKey });
  await page.goto("/jobs/new");
  await field(page, "Name").fill("incident");
  await field(page, "Call Hornbill").check();
  await field(page, "Instance").fill(hornbill.apiUrl);
  await press(page, "Use a secret in API key");
  await field(page, "Secret value").fill("would overwrite it");
  await press(page, "Make and use it");
  await faultAt(page, "Secret name").toContain("already");
  await press(page, "API_KEY");
  await field(page, "Service").fill("apps/desk/Incidents");
  await field(page, "Method").fill("logIncident");
  await press(page, "Add a group");
  await page.keyboard.insertText("link");
  await press(field(page, "Inside parameter 1"), "Add a value");
  await typeRow(page, "the id", "7");
  await page.getByRole("button", { name: "Add a value" }).last().click();
  await typeRow(page, "summary", "Tapes & disks");
  await press(page, "Move parameter 2 up");
  await press(page, "Create job");
  await faultAt(page, "Name of parameter 2.1").toContain("XML");
  await expectAccessible(page);

  await field(page, "Name of parameter 2.1").fill("id");
  await press(page, "Create job");
  await runNow(page);
  expect((await hornbill.waitForCalls(1))[0]?.body).toContain(
    "<summary>Tapes &amp; disks</summary><link><id>7</id></link>",
  );
});

test("a module's method is chosen, and given arguments, parameters and alert rules", async ({ page, belfry }) => {
  const code = "export function invoice(ctx, ...args) { console.log(JSON.stringify(args)); }\nexport function dun() {}";
  await belfry.process.stop();
  await belfry.start({ args: ["--modules", scratchFile("billing.mjs", code).folder] });
  const witness = await startWitness();
  onTestFinished(witness.close);
  await belfry.api("POST", "/api/apply", { channels: [{ name: "ops", type: "webhook", url: witness.url }] });
  await page.goto("/jobs/new");
  await field(page, "Name").fill("bill");
  await field(page, "Call a module").check();
  await field(page, "Module").selectOption("billing");
  await field(page, "Method").selectOption("invoice");
  for (const typed of ["{{ params.shop }}", "28 days"]) {
    await press(page, "Add an argument");
    await page.keyboard.insertText(typed);
  }
  await field(page, "Arguments: Kind 2").selectOption("JSON");
  await page.locator("summary", { hasText: "Parameters" }).click();
  await press(page, "Add a parameter");
  await typeRow(page, "shop", "007");
  await page.locator("summary", { hasText: "Alerts" }).click();
  await field(page, "Its own rules").check();
  await press(page, "Add a rule");
  await field(page, "It misses a slot").uncheck();
  await field(page, "A run takes over").fill("long");
  await press(page, "Create job");
  await faultAt(page, "Arguments: Argument 2").toContain("not JSON");
  await field(page, "Arguments: Argument 2").fill("28");
  await press(page, "Create job");
  await faultAt(page, "A run takes over").toContain("not a duration");
  await expectAccessible(page);

  await field(page, "A run takes over").fill("30m");
  await press(page, "Create job");
  await runNow(page);
  await logLines(page).toEqual(['["007",28]']);
  const { notify } = await belfry.api("GET", "/api/jobs/bill");
  expect(notify).toEqual([{ channel: "ops", on: ["failure"], longerThan: "30m" }]);
});

test("a watched job is changed in its file or duplicated, and an applied one warns", async ({ page, belfry }) => {
  const { file } = scratchFile("jobs.json", JSON.stringify({ jobs: [commandJob("rotate", "echo rotated")] }));
  await belfry.process.stop();
  await belfry.start({ args: ["--jobs", file] });
  await page.goto("/jobs/rotate/edit");
  await textOf(page.locator(".editor .banner")).toContain("jobs.json, which Belfry watches. Change it there.");
  expect(await field(page, "Script").isDisabled()).toBe(true);
  expect(await page.getByRole("button", { name: "Save" }).count()).toBe(0);
  await expectAccessible(page);

  await page.getByRole("link", { name: "Duplicate" }).click();
  await press(page, "Create job");
  await inspector(page).waitFor();
  expect(await belfry.api("GET", "/api/jobs/rotate-copy")).toMatchObject({
    source: null,
    action: { run: "echo rotated" },
  });

  await belfry.api("POST", "/api/apply?source=/etc/more.yaml", { jobs: [commandJob("applied")] });
  await page.goto("/jobs/applied/edit");
  await textOf(page.locator(".editor .banner")).toContain("/etc/more.yaml. The next apply of that file overwrites");
});
