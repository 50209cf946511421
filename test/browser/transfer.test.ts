import { readFileSync } from "node:fs";
import { expect, onTestFinished } from "vitest";
import { startBelfry } from "../support/belfry-process.ts";
import { endOfRun } from "../support/runs.ts";
import { commandJob, field, press, test, textOf } from "./dashboard.ts";

test("a flow moves to another server, which asks for what it lacks", async ({ page, belfry }) => {
  const other = await startBelfry();
  onTestFinished(() => other.dispose());
  const env = { ERP: "{{ vars.erp }}", KEY: "{{ secrets.ERP_KEY }}" };
  const login = { name: "login", action: { type: "command", run: 'test "$ERP $KEY" = "live live-key"', env } };
  await belfry.api("PUT", "/api/secrets/ERP_KEY", { value: "staging-key" });
  await belfry.api("POST", "/api/apply", {
    jobs: [login, commandJob("sync", "true", { after: [{ job: "login" }] }), commandJob("apart")],
    vars: { erp: "staging" },
  });
  await other.api("PUT", "/api/jobs/sync", commandJob("sync", "false"));

  await page.goto("/?job=sync");
  await page.getByRole("link", { name: "Export…" }).click();
  const downloading = page.waitForEvent("download");
  await page.getByRole("link", { name: "Download" }).click();
  const file = await (await downloading).path();
  const yaml = readFileSync(file, "utf8");
  expect(yaml).not.toMatch(/staging|apart/);

  await page.goto(await other.loginLink());
  await page.getByRole("link", { name: "Import & export" }).click();
  await field(page, "The file").fill(yaml.replace("job: login", "job: logon"));
  await press(page, "Preview");
  await textOf(page.getByRole("alert")).toMatch(/ine \d+.*jobs\[1\]\.after\[0\]\.job: .*"logon"/);

  await page.locator("[type=file]").first().setInputFiles(file);
  await textOf(page.getByRole("list", { name: "Jobs in the file" })).toMatch(/login\s+New.*sync\s+Replaces/s);
  await press(page, "Import…");
  expect((await other.api("GET", "/api/jobs")).items).toHaveLength(1);
  await field(page, "Variable erp").fill("live");
  await field(page, "Secret ERP_KEY").fill("live-key");
  await press(page, "Import");
  await page.getByRole("link", { name: "Open the jobs" }).click();
  await page.getByRole("link", { name: "login", exact: true }).waitFor();
  expect((await endOfRun(other, (await other.api("POST", "/api/jobs/login/run")).id)).status).toBe("succeeded");
  expect((await other.api("GET", "/api/jobs/login")).followers).toEqual(["sync"]);
});

test("a dropped file names the variables and settings that it would overwrite", async ({ page, belfry }) => {
  await belfry.api("POST", "/api/apply", { vars: { erp: "live", same: "1" } });
  await page.goto("/transfer");
  const dataTransfer = await page.evaluateHandle(() => {
    const dropped = new DataTransfer();
    dropped.items.add(new File(['vars: { erp: staging, same: "1", crm: x }\nsettings: { keepRuns: 5 }'], "all.yaml"));
    return dropped;
  });
  await field(page, "The file").dispatchEvent("drop", { dataTransfer });
  await textOf(page.locator(".facts")).toMatch(/adds\s+variable crm\s+Overwrites\s+variable erp, setting keepRuns$/);
  await press(page, "Import…");
  await press(page, "Import");
  await page.getByText("Imported the file").waitFor();
  expect((await belfry.api("GET", "/api/settings")).keepRuns).toBe(5);
});
