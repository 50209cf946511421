import { afterAll, beforeAll, expect } from "vitest";
import { type BelfryProcess, startBelfry } from "../support/belfry-process.ts";
import { startProvider } from "../support/oidc-provider.ts";
import { expectAccessible, faultAt, field, press, textOf } from "./dashboard.ts";
import { testOn } from "./shared-server.ts";
import { account, PASSWORD, signIn } from "./team.ts";

let server: BelfryProcess;
let provider: Awaited<ReturnType<typeof startProvider>>;
const test = testOn(() => server);

beforeAll(async () => {
  // The provider must know the server's port, and the server the provider's.
  server = await startBelfry();
  for (const name of ["acc", "bkp", "cat"]) {
    await server.api("POST", "/api/users", { name, role: "operator", password: PASSWORD });
  }
  provider = await startProvider({ redirectUris: [`${server.url}/login/oidc/callback`] });
  await server.process.stop();
  await server.start({ env: { ...provider.env, BELFRY_OIDC_VIEWER_GROUPS: "staff", BELFRY_OIDC_LABEL: "Office" } });
}, 60_000);

afterAll(async () => {
  provider.close();
  await server.dispose();
});

test("a password leads to the page that was asked for, and an ended session back to the sign-in", async ({
  stranger: page,
}) => {
  await page.goto("/runs?status=failed");
  await signIn(page, "acc", "not the password");
  await textOf(page.getByRole("alert")).toBe("The name or the password is wrong.");
  await page.getByText("Locked out?").click();
  await textOf(page.getByRole("main")).toContain("belfry login-link");
  await expectAccessible(page);

  await signIn(page, "Acc");
  await textOf(account(page)).toMatch(/acc\s+Operator/);
  expect(page.url()).toBe(`${server.url}/runs?status=failed`);

  await server.api("PUT", "/api/users/acc", { role: "viewer" });
  await signIn(page, "acc");
  await textOf(account(page)).toMatch(/acc\s+Viewer/);
  await press(page, "Sign out");
  await field(page, "Password").waitFor();
});

test("guessing is stopped, and a link in another tab lets this one in", async ({ stranger: page }) => {
  await Promise.all([1, 2, 3, 4, 5].map(() => server.request("POST", "/api/login", { name: "bkp", password: "no" })));
  await page.goto("/nodes");
  await signIn(page, "bkp");
  await textOf(page.getByRole("alert")).toBe("Too many wrong passwords. Try again in a minute.");

  // It shares the page's cookies, as a tab does.
  await page.request.get((await server.api("POST", "/api/login-links")).url);
  await page.evaluate("dispatchEvent(new Event('focus'))");
  await page.getByRole("heading", { name: "Nodes" }).waitFor();
  await textOf(account(page)).toMatch(/Sign-in link\s+Admin/);
  expect(await page.getByRole("button", { name: "Change your password" }).count()).toBe(0);
});

test("changing one's password keeps this browser signed in", async ({ stranger: page }) => {
  await page.goto("/");
  await signIn(page, "cat");
  await press(page, "Change your password");
  await field(page, "Present password").fill("forgotten");
  await field(page, "New password").fill("a newer password");
  await field(page, "New password, again").fill("a slip");
  await press(page, "Change");
  await faultAt(page, "New password, again").toContain("differs");
  await field(page, "New password, again").fill("a newer password");
  await press(page, "Change");
  await faultAt(page, "Present password").toContain("not your present password");
  await expectAccessible(page);
  await field(page, "Present password").fill(PASSWORD);
  await press(page, "Change");
  await page.getByText("Your password is changed.").waitFor();
  await textOf(field(page, "Connection")).toBe("Live");

  await press(page, "Sign out");
  await signIn(page, "cat", "a newer password");
  await textOf(account(page)).toContain("cat");
});

test("single sign-on admits by group, and says why it does not", async ({ stranger: page }) => {
  // The provider's own pages load fonts from elsewhere, so they are gone through outside the browser.
  let login = "";
  await page.route("**/login/oidc?*", async (route) => {
    const { location = "" } = (await route.fetch({ maxRedirects: 0 })).headers();
    const next = location.startsWith("/") ? location : (await provider.logIn(location, login)).href;
    await route.fulfill({ status: 303, headers: { location: next } });
  });
  async function signOn(as: string, groups: string[]) {
    login = as;
    provider.accounts[as] = { preferred_username: as, groups };
    await page.getByRole("link", { name: "Sign in with Office" }).click();
  }

  await page.goto("/");
  provider.isDown = true;
  await signOn("dan", ["staff"]);
  await textOf(page.getByRole("alert").first()).toContain("cannot be used right now");
  provider.isDown = false;
  await signOn("eve", ["guests"]);
  await textOf(page.getByRole("alert").first()).toContain("You have no access");

  await page.goto("/timeline?q=backup");
  await signOn("dan", ["staff"]);
  await textOf(account(page)).toMatch(/sso:dan\s+Viewer/);
  expect(page.url()).toBe(`${server.url}/timeline?q=backup`);
});
