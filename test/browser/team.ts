import type { Page } from "playwright-core";
import { field, press } from "./dashboard.ts";

export const PASSWORD = "correct horse battery";

export async function signIn(page: Page, name: string, password = PASSWORD) {
  await field(page, "Name").fill(name);
  await field(page, "Password").fill(password);
  await press(page, "Sign in");
}

export const account = (page: Page) => page.getByRole("region", { name: "Account" });

export const tableRow = (page: Page, name: string) =>
  page.getByRole("row").filter({ has: page.getByRole("rowheader", { name, exact: true }) });
