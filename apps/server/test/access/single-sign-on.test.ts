import { HOUR } from "@belfry/model";
import { expect, onTestFinished, test, vi } from "vitest";
import { startProxy } from "../../../../packages/actions/test/servers.ts";
import { startProvider } from "../../../../test/support/oidc-provider.ts";
import { readConfiguration } from "../../src/process/configuration.ts";
import { expectProblem } from "../test-app.ts";
import { teamApp } from "./team.ts";

const GROUPS = {
  BELFRY_OIDC_ADMIN_GROUPS: '["cn=admins,ou=groups"]',
  BELFRY_OIDC_OPERATOR_GROUPS: "ops, on call",
  BELFRY_OIDC_VIEWER_GROUPS: "staff",
};
const ADMINS = "cn=admins,ou=groups";

async function withProvider({ claimsInIdToken = false, env = {}, prefix = "" } = {}) {
  const redirectUris = [`https://belfry.test${prefix}/login/oidc/callback`];
  const provider = await startProvider({ redirectUris, claimsInIdToken });
  onTestFinished(provider.close);
  const belfry = await teamApp({ oidc: readConfiguration({}, { ...provider.env, ...GROUPS, ...env }).oidc });
  const proxy = { host: "belfry.test", "x-forwarded-proto": "https", ...(prefix && { "x-forwarded-prefix": prefix }) };

  /** Over a real connection, where the sub-path is taken off. */
  async function visit(path: string, cookie = "") {
    const { host, ...rest } = proxy;
    const headers = { ...rest, "x-forwarded-host": host, cookie };
    const response = await fetch(belfry.url + path, { headers, redirect: "manual" });
    const cookies = response.headers.getSetCookie();
    return {
      location: response.headers.get("location"),
      cookies,
      cookie: cookies.map((it) => it.split(";")[0]).join("; "),
    };
  }

  async function leave(id: string, query = "") {
    const { location, cookie } = await visit(`${prefix}/login/oidc${query}`);
    const { pathname, search } = await provider.logIn(location, id);
    return { sentTo: new URL(location), back: pathname + search, cookie };
  }

  async function signIn(id: string, claims: object, query = "") {
    provider.accounts[id] = claims;
    const { back, cookie } = await leave(id, query);
    const arrival = await visit(back, cookie);
    return { ...arrival, ...belfry.holding({ cookie: arrival.cookie }) };
  }
  return { ...belfry, provider, visit, leave, signIn };
}

test.each([false, true])("groups give the highest role that matches; in the ID token: %s", async (claimsInIdToken) => {
  const { app, api, clock, signIn, logged } = await withProvider({ claimsInIdToken });
  expect((await app.inject("/api/sign-in-methods")).json().oidc).toEqual({ label: "single sign-on" });
  const acc = await signIn("1", { preferred_username: "Acc", groups: ["staff", "on call", "other"] });
  expect([acc.location, await acc.api("GET", "/api/me")]).toEqual([
    "/",
    { name: "sso:acc", role: "operator", method: "oidc" },
  ]);
  const bkp = await signIn("2", { email: "bkp@example.com", groups: ADMINS });
  expect(await bkp.api("GET", "/api/me")).toMatchObject({ name: "sso:bkp@example.com", role: "admin" });

  for (const groups of [undefined, [], ["Staff", "cn=admins", "ops2", ""]]) {
    const stranger = await signIn("3", { groups });
    expect([stranger.location, await stranger.status()]).toEqual(["/?signIn=ssoNoRole", 401]);
  }
  expect(logged.join()).toContain('"3" came without "groups"');
  expect((await api("GET", "/api/users")).items).toHaveLength(2);
  clock.jump(12 * HOUR);
  expect(await acc.status()).toBe(401);
});

test("an identity is neither the local user nor another identity of the same name, and follows its groups", async () => {
  const { call, user, token, login, signIn } = await withProvider();
  const local = await user("acc", "admin");
  const first = await signIn("1", { preferred_username: "acc", groups: [ADMINS] });
  const second = await signIn("2", { preferred_username: "acc", groups: ["staff"] });
  expect(await second.api("GET", "/api/me")).toMatchObject({
    name: expect.stringMatching(/^sso:acc~\w+$/),
    role: "viewer",
  });
  expectProblem(await call("PUT", "/api/users/sso:acc", { password: "long enough" }), 400, "at the provider");
  expect((await login("sso:acc", "")).statusCode).toBe(401);

  const hers = await token("hers", "admin", { maker: first });
  const demoted = await signIn("1", { preferred_username: "renamed", groups: ["ops"] });
  expect(await demoted.api("GET", "/api/me")).toMatchObject({ name: "sso:acc", role: "operator" });
  expect([await first.status(), (await hers.api("GET", "/api/me")).role]).toEqual([401, "operator"]);
  await signIn("1", { groups: [] });
  expect([await demoted.status(), await hers.status(), await local.status()]).toEqual([401, 401, 200]);

  await call("DELETE", `/api/users/${(await second.api("GET", "/api/me")).name}`);
  expect(await second.status()).toBe(401);
});

test("a return counts only once, and only with the state, nonce and verifier that the browser left with", async () => {
  const { provider, leave, visit } = await withProvider();
  provider.accounts.acc = { groups: ["staff"] };
  const FAILED = "/?signIn=ssoFailed";
  for (const part of [0, 1, 2]) {
    const { back, cookie } = await leave("acc");
    const [name, value] = cookie.split("=");
    const changed = value.split("%20").with(part, "x".repeat(43)).join("%20");
    expect((await visit(back, `${name}=${changed}`)).location).toBe(FAILED);
  }
  const { sentTo, back, cookie } = await leave("acc");
  expect(sentTo.searchParams.get("code_challenge_method")).toBe("S256");
  expect((await visit(back)).location).toBe(FAILED);
  expect((await visit(back, cookie)).location).toBe("/");
  expect((await visit(back, cookie)).location).toBe(FAILED);
});

test("it works under a sub-path, with a nested claim, and leads only to Belfry's own pages", async () => {
  const env = { BELFRY_OIDC_GROUPS_CLAIM: "realm_access.roles", BELFRY_OIDC_CLIENT_AUTH: "post" };
  const { signIn } = await withProvider({ prefix: "/belfry", env });
  const to = (next: string) => signIn("1", { realm_access: { roles: ["ops"] } }, `?next=${encodeURIComponent(next)}`);
  const arrival = await to("/runs?job=a");
  expect(arrival.location).toBe("/belfry/runs?job=a");
  for (const cookie of arrival.cookies) expect(cookie).toMatch(/Path=\/belfry;.*HttpOnly; Secure/);
  for (const next of ["//other.example", "/\\other.example", "https://other.example", "/\t/other.example"]) {
    expect((await to(next)).location).toBe("/belfry/");
  }
});

test("a provider that is down stops nothing else, and is used once it is back", async () => {
  const { app, provider, visit, signIn, sessionCookie, holding } = await withProvider();
  provider.isDown = true;
  expect((await visit("/login/oidc")).location).toBe("/?signIn=ssoUnavailable");
  expect((await app.inject("/api/health")).statusCode).toBe(200);
  expect(await holding({ cookie: await sessionCookie() }).status()).toBe(200);
  provider.isDown = false;
  expect(await (await signIn("1", { groups: ["staff"] })).status()).toBe(200);
});

test("the provider is called through the environment's proxy", async () => {
  const proxy = await startProxy();
  for (const [name, value] of Object.entries({ http_proxy: proxy.host, no_proxy: "other.example" }))
    vi.stubEnv(name, value);
  onTestFinished(() => void vi.unstubAllEnvs());
  const { provider, signIn } = await withProvider();
  expect(await (await signIn("1", { groups: ["staff"] })).status()).toBe(200);
  expect(proxy.seen).toContain(`POST ${provider.env.BELFRY_OIDC_ISSUER}/token`);
});

const SET_UP = {
  BELFRY_OIDC_ISSUER: "https://id.example.com",
  BELFRY_OIDC_CLIENT_ID: "belfry",
  BELFRY_OIDC_VIEWER_GROUPS: "staff",
};

test.each([
  [{ BELFRY_OIDC_ISSUER: "" }, "BELFRY_OIDC_ISSUER: Single sign-on needs it"],
  [{ BELFRY_OIDC_ISSUER: "id.example.com" }, "Write it as https://"],
  [{ BELFRY_OIDC_ISSUER: "http://id.example.com" }, "BELFRY_OIDC_ALLOW_HTTP"],
  [{ BELFRY_OIDC_CLIENT_ID: "" }, "BELFRY_OIDC_CLIENT_ID: "],
  [{ BELFRY_OIDC_VIEWER_GROUPS: " , " }, "nobody could sign in"],
  [{ BELFRY_OIDC_ADMIN_GROUPS: "[admins]" }, "not a list of groups"],
])("%j is refused", (change, message) => {
  expect(() => readConfiguration({}, { ...SET_UP, ...change })).toThrow(message);
});
