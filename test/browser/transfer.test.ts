import { readFileSync } from "node:fs";
import { expect, onTestFinished } from "vitest";
import { startBelfry } from "../support/belfry-process.ts";
import { endOfRun } from "../support/runs.ts";
import { commandJob, field, press, soon, test, textOf } from "./dashboard.ts";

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
  await field(page, "YAML or JSON").fill(yaml.replace("job: login", "job: logon"));
  await press(page, "Check");
  await textOf(page.getByRole("list", { name: "Faults" })).toMatch(/jobs\[1\]\.after\[0\]\.job: .*"logon"/);

  await page.locator("[type=file]").setInputFiles(file);
  await soon(() => field(page, "YAML or JSON").inputValue()).toBe(yaml);
  await page.getByRole("button", { name: "Check" }).dblclick();
  await textOf(page.locator(".import .facts")).toMatch(/New\s+login\s+Overwritten\s+sync/);
  expect((await other.api("GET", "/api/jobs")).items).toHaveLength(1);
  await field(page, "Variable erp").fill("live");
  await field(page, "Secret ERP_KEY").fill("live-key");
  await press(page, "Import");
  await page.getByRole("link", { name: "login" }).waitFor();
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
  await field(page, "YAML or JSON").dispatchEvent("drop", { dataTransfer });
  await soon(() => field(page, "YAML or JSON").inputValue()).toContain("keepRuns");
  await press(page, "Check");
  await textOf(page.locator(".import .facts")).toMatch(
    /New\s+variable crm\s+Overwritten\s+variable erp, setting keepRuns$/,
  );
});
