import type { Settings } from "@belfry/model";

/** What a module's process needs to reach the shared browser. Whoever knows the endpoint controls it: never log it. */
export interface BrowserAccess {
  type: Settings["browserType"];
  endpoint: string;
  pageLoad: Settings["browserPageLoad"];
}

/** The settings that only a new start can change. */
export type BrowserChoice = Pick<Settings, "browserType" | "browserPath" | "browserHeadless">;
