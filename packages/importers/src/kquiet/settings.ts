import type { Settings } from "@belfry/model";
import type { Harvest } from "../harvest/harvest.ts";
import type { Properties, Property } from "./properties.ts";
import { flag, oneOf, wholeNumber } from "./values.ts";

const NO_COUNTERPART = {
  "gui.enable": "the dashboard is always there",
  "gui.clearLogInterval": "the dashboard's live feed keeps only its latest lines",
};

/** Reads what holds for the whole scheduler, and answers the queue that stands for its pool of threads. */
export function readSettings(properties: Properties, harvest: Harvest): string {
  function read<T>(key: string, use: (property: Property) => T): T | undefined {
    return harvest.entry({ line: properties.find(key)?.line }, () => {
      const property = properties.get(key);
      return property && use(property);
    });
  }

  const instance = read("instanceName", ({ value, line }) => {
    if (!value.includes("${")) {
      harvest.setting("instanceName", value, { line });
      return value;
    }
    harvest.note("warning", "instanceName holds a placeholder that no key fills in, and is left out.", { line });
    return undefined;
  });
  for (const [key, why] of Object.entries(NO_COUNTERPART)) {
    read(key, ({ line }) => harvest.note("info", `${key} is not needed: ${why}.`, { line }));
  }

  const browser = read("browser.type", (property) => {
    const type = oneOf(property, { chrome: "chromium", firefox: "firefox" } as const);
    harvest.setting("browserType", type, { line: property.line });
    return property;
  });
  function browserSetting<Key extends keyof Settings>(
    key: string,
    setting: Key,
    fallback: Settings[Key],
    parse: (property: Property) => Settings[Key],
  ): void {
    if (browser && !properties.find(key)) harvest.setting(setting, fallback, { line: browser.line });
    read(key, (property) => {
      const place = { line: property.line };
      if (browser) harvest.setting(setting, parse(property), place);
      else harvest.note("info", `${key} is left out, since browser.type names no browser.`, place);
    });
  }
  browserSetting("browser.maxTask", "browserMaxPages", 1, wholeNumber);
  browserSetting("browser.headless", "browserHeadless", true, flag);
  browserSetting("browser.pageLoadStrategy", "browserPageLoad", "none", (property) =>
    oneOf(property, { none: "none", eager: "eager", normal: "normal" } as const),
  );

  const parallelism = read("job.parallelism", wholeNumber) ?? 1;
  const line = properties.find("job.parallelism")?.line;
  return harvest.queue(instance ? `kquiet-${instance}` : "kquiet", parallelism, { line });
}
