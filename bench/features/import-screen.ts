import { plural } from "../../packages/model/src/index.ts";
import type { Tab } from "./by-dashboard.ts";

export async function timeImport(tab: Tab, file: string, jobs: number): Promise<void> {
  await tab.open("/transfer", { selector: ".import-form" });
  const choose = async () => {
    const [chooser] = await Promise.all([tab.page.waitForEvent("filechooser"), tab.press("Choose files…")]);
    await chooser.setFiles(file);
  };
  await tab.time("preview", choose, { selector: ".page-footer", text: `of ${plural(jobs, "job")} chosen` });
  await tab.press("Import…");
  await tab.time("store", () => tab.press("Import"), { selector: ".page", text: `Imported ${plural(jobs, "job")}` });
}
