import { equal } from "node:assert/strict";
import { readFileSync } from "node:fs";
import { stringify } from "yaml";
import { idleJobs } from "../large-installation.ts";
import { timeCommand } from "./by-command.ts";
import { inDashboard, type Tab } from "./by-dashboard.ts";
import { expectJobs, expectMatches } from "./checks.ts";
import { timeImportRoute, timeImportScreen } from "./importing.ts";
import { type Feature, fileOf, type Trial, timed } from "./trial.ts";

const bundleOf = ({ size, target }: Trial) => ({ jobs: idleJobs(0, size, target.url) });
const yamlFileOf = (trial: Trial) => fileOf(trial, "jobs.yaml", stringify(bundleOf(trial)));
const expectExported = (trial: Trial, yaml: string) => expectMatches(trial, yaml, /description: Runs the/g);

async function byApi(trial: Trial): Promise<void> {
  const { belfry, size } = trial;
  const bundle = bundleOf(trial);
  const apply = () => belfry.api("POST", "/api/apply", bundle);
  equal((await timed(trial, "API: apply JSON", apply)).created.length, size);
  equal((await timed(trial, "API: apply it unchanged", apply)).unchanged.length, size);
  equal((await timed(trial, "API: export JSON", () => belfry.api("GET", "/api/export?format=json"))).jobs.length, size);
  expectExported(trial, await timed(trial, "API: export YAML", () => belfry.api("GET", "/api/export?format=yaml")));
  await timed(trial, "API: pause all", () => belfry.api("POST", "/api/bulk/jobs/pause", { filter: {} }));
  await expectJobs(trial, "paused");
}

/** What the dashboard asks for. */
async function byImportRoute(trial: Trial): Promise<void> {
  await timeImportRoute(trial, stringify(bundleOf(trial)), { paused: false });
  await expectJobs(trial, "scheduled");
}

async function byCommand(trial: Trial): Promise<void> {
  await timeCommand(trial, "apply YAML", "apply", yamlFileOf(trial));
  await expectJobs(trial, "scheduled");
  expectExported(trial, await timeCommand(trial, "export YAML", "export"));
}

function byDashboard(trial: Trial): Promise<void> {
  async function apply(tab: Tab) {
    await timeImportScreen(tab, yamlFileOf(trial), trial.size);
    await expectJobs(trial, "scheduled");
  }
  async function download(tab: Tab) {
    const form = { selector: ".import-form" };
    await tab.open("/transfer", form);
    let path = "";
    const save = async () => {
      const click = tab.page.getByRole("link", { name: "Download" }).click();
      const [file] = await Promise.all([tab.page.waitForEvent("download"), click]);
      path = await file.path();
    };
    await tab.time("export YAML", save, form);
    expectExported(trial, readFileSync(path, "utf8"));
  }
  return inDashboard(trial, apply, download);
}

export const bundles: Feature = {
  title: "Jobs in a bundle",
  size: 10_000,
  measures: [byApi, byImportRoute, byCommand, byDashboard],
};
