import { equal } from "node:assert/strict";
import { plural } from "../../packages/model/src/index.ts";
import type { Tab } from "./by-dashboard.ts";
import { type Trial, timed } from "./trial.ts";

export async function timeImportRoute(trial: Trial, text: string, { paused }: { paused: boolean }): Promise<void> {
  const send = (choices: object) => trial.belfry.api("POST", "/api/import", { text, ...choices });
  equal((await timed(trial, "API: preview the file", () => send({}))).jobs.length, trial.size);
  await timed(trial, "API: store the file", () => send({ apply: true, paused }));
}

export async function timeImportScreen(tab: Tab, file: string, jobs: number): Promise<void> {
  await tab.open("/transfer", { selector: ".import-form" });
  const choose = async () => {
    const [chooser] = await Promise.all([tab.page.waitForEvent("filechooser"), tab.press("Choose files…")]);
    await chooser.setFiles(file);
  };
  await tab.time("preview the file", choose, { selector: ".page-footer", text: `of ${plural(jobs, "job")} chosen` });
  await tab.press("Import…");
  await tab.time("store the file", () => tab.press("Import"), {
    selector: ".page",
    text: `Imported ${plural(jobs, "job")}`,
  });
}
