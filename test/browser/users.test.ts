import { afterAll, beforeAll, expect } from "vitest";
import { type BelfryProcess, startBelfry } from "../support/belfry-process.ts";
import { commandJob, expectAccessible, faultAt, field, inspector, press, soon, textOf } from "./dashboard.ts";
import { testOn } from "./shared-server.ts";
import { PASSWORD, tableRow } from "./team.ts";

let server: BelfryProcess;
const test = testOn(() => server);

beforeAll(async () => {
  server = await startBelfry();
}, 60_000);
afterAll(() => server.dispose());

test("a user is added, changed and removed", async ({ page }) => {
  const logIn = async (password: string) =>
    (await server.request("POST", "/api/login", { name: "acc", password })).body.role;
  await page.getByRole("link", { name: "Users & tokens" }).click();
  await press(page, "Add the first user");
  await field(page, "Name").fill("acc");
  await field(page, "Password").fill("short");
  await press(page, "Save");
  await faultAt(page, "Password").toContain("at least 8 characters");
  await expectAccessible(page);
  await field(page, "Password").fill(PASSWORD);
  await press(page, "Save");
  await textOf(tableRow(page, "acc")).toMatch(/Viewer\s+Password\s+Never/);

  await press(page, "New user");
  await field(page, "Name").fill("ACC");
  await field(page, "Password").fill("would replace hers");
  await press(page, "Save");
  await faultAt(page, "Name").toMatch(/^There is a user named "acc"/);
  await press(page, "Cancel");

  await press(page, "Edit acc");
  await field(page, "Role").selectOption("Operator");
  await press(page, "Save");
  await textOf(tableRow(page, "acc")).toContain("Operator");
  expect(await logIn(PASSWORD)).toBe("operator");

  await press(page, "Edit acc");
  await field(page, "New password").fill("another password");
  await press(page, "Save");
  await page.getByRole("dialog").waitFor({ state: "detached" });
  expect(await logIn("another password")).toBe("operator");

  await press(page, "Remove acc");
  await press(page, "Remove");
  await page.getByText("No users yet.").waitFor();
});

test("a token is shown once, tells of its use, and is revoked", async ({ page }) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await server.api("POST", "/api/tokens", { name: "old", role: "viewer", expiresIn: "1ms" });
  await page.goto("/users");
  await press(page, "New token");
  await field(page, "Name").fill("ci");
  await field(page, "Role").selectOption("Operator");
  await field(page, "Expires").selectOption("Never");
  await press(page, "Make the token");
  await press(page, "Copy the token");
  await page.getByText("The token is copied.").waitFor();
  const token = await page.evaluate(() => navigator.clipboard.readText());
  await expectAccessible(page);
  await press(page, "Done");
  await textOf(tableRow(page, "ci")).toMatch(/Operator.*Never\s+Never/s);
  await textOf(tableRow(page, "old")).toContain("Expired");
  expect(await page.content()).not.toContain(token);

  const useIt = () => server.request("GET", "/api/me", undefined, { authorization: `Bearer ${token}` });
  expect((await useIt()).body).toMatchObject({ name: "token:ci", role: "operator" });
  await page.reload();
  await textOf(tableRow(page, "ci")).toMatch(/Never\s+Today/);
  await expectAccessible(page);
  await press(page, "Revoke ci");
  await press(page, "Revoke");
  await tableRow(page, "ci").waitFor({ state: "detached" });
  expect((await useIt()).status).toBe(401);
});

test("the audit tells who did what, shows the change, and leads to the run", async ({ page }) => {
  const { token } = await server.api("POST", "/api/tokens", { name: "deploy", role: "admin" });
  await server.api("PUT", "/api/jobs/report", commandJob("report", "echo old"));
  await server.request("PUT", "/api/jobs/report", commandJob("report", "echo <b>new</b>"), {
    authorization: `Bearer ${token}`,
  });
  const run = await server.api("POST", "/api/jobs/report/run");
  await server.api("POST", "/api/apply", { jobs: Array.from({ length: 200 }, (_, n) => commandJob(`bulk${n}`)) });
  const rows = page.getByRole("list", { name: "Audit" }).getByRole("listitem");

  await page.getByRole("link", { name: "Audit" }).click();
  await field(page, "Who").fill("token:deploy");
  await soon(() => rows.allInnerTexts()).toEqual([
    expect.stringMatching(/token:deploy\s+Changed the job report\s*action.run: echo old → echo <b>new<\/b>/),
  ]);
  await rows.getByRole("link").click();
  const opened = new URL(page.url()).searchParams.get("entry");
  await textOf(inspector(page).locator("ins")).toContain("run: echo <b>new</b>");
  await expectAccessible(page);

  // It lies beyond the pages that the list has read.
  await page.goto(`/audit?entry=${opened}`);
  await textOf(inspector(page).locator("del")).toContain("run: echo old");
  await page.getByRole("link", { name: "All about this job" }).click();
  await soon(() => rows.count()).toBe(3);
  await field(page, "Kind").selectOption("Runs");
  await soon(() => rows.count()).toBe(1);
  await page.getByRole("link", { name: "Started a run of report" }).click();
  await page.getByRole("link", { name: "Open the run" }).click();
  await page.waitForURL(`**/runs/${run.id}`);

  await page.goto("/audit?name=nobody&entry=999999");
  await page.getByText("No entry matches").waitFor();
  await textOf(inspector(page)).toContain("no such entry");
});

test("a one-time sign-in link is made", async ({ page }) => {
  await page.goto("/users");
  await press(page, "Make a link");
  const link = await page.getByText(/\/login\?token=/).innerText();
  expect((await fetch(link, { redirect: "manual" })).headers.get("set-cookie")).toContain("belfry_");
});
