import { PassThrough } from "node:stream";
import { DAY, MINUTE, SECOND } from "@belfry/model";
import { expect, test } from "vitest";
import { MIGRATIONS } from "../../../../packages/store/src/migrations/index.ts";
import { emptyDatabase } from "../../../../packages/store/test/databases.ts";
import { hashToken } from "../../src/sign-in/tokens.ts";
import { expectProblem } from "../test-app.ts";
import { cookiesOf, next, PASSWORD, teamApp } from "./team.ts";

/** Does something, and waits for the sockets of all these callers to be closed by it. */
async function closing(callers, act: () => Promise<unknown>) {
  const sockets = await Promise.all(callers.map((caller) => caller.connect()));
  const closed = Promise.all(sockets.map((socket) => next(socket, "disconnect")));
  await act();
  expect((await closed).map(([reason]) => reason)).toEqual(callers.map(() => "io server disconnect"));
}

test("a user is made, signs in, and is listed without the password", async () => {
  const { app, api, call, login, holding, audit, store, logged } = await teamApp();
  const methods = async () => (await app.inject("/api/sign-in-methods")).json();
  expect(await methods()).toEqual({ password: false, oidc: null });
  const made = await call("PUT", "/api/users/Acc@example.com", { role: "operator", password: "caf\u00e9 au lait" });
  expect([made.statusCode, (await methods()).password]).toEqual([201, true]);

  const response = await login(" ACC@example.com", "cafe\u0301 au lait");
  const me = { name: "acc@example.com", role: "operator", method: "password" };
  expect(response.json()).toEqual(me);
  expect(response.cookies).toMatchObject([{ httpOnly: true, sameSite: "Lax" }, { httpOnly: true }]);
  expect(await holding({ cookie: cookiesOf(response) }).api("GET", "/api/me")).toEqual(me);
  const at = "2027-03-01T12:00:00.000Z";
  expect((await api("GET", "/api/users")).items).toEqual([{ ...me, createdAt: at, lastSignInAt: at }]);
  expect(await audit()).toMatchObject([
    { actor: me.name, action: "signedIn" },
    { actor: "the admin token", action: "created", name: me.name, after: { role: "operator" } },
  ]);
  const rows = await store.users.all();
  expect(rows[0].passwordHash).toMatch(/^scrypt\$32768\$8\$3\$/);
  expect(JSON.stringify([rows, await audit(), logged])).not.toContain("au lait");

  const add = (more) => call("POST", "/api/users", { name: "bkp", role: "viewer", password: PASSWORD, ...more });
  expectProblem(await add({ name: "ACC@example.com" }), 409, "There is a user");
  expectProblem(await add({ name: "sso:bkp" }), 400, "not a valid name");
  expectProblem(await add({ role: "admn" }), 400, "admin");
  expectProblem(
    await add({ password: "short" }),
    400,
    /^password: A password needs at least 8 characters. Choose a longer one.$/,
  );
  expectProblem(await add({ password: 123456789 }), 400, /^password: Give the password as text.$/);
  expectProblem(await call("PUT", "/api/users/bkp", { role: "viewer" }), 400, "needs both");
  expectProblem(await call("DELETE", "/api/users/bkp"), 404, "no user");
  expectProblem(await login("x", PASSWORD, { headers: { origin: "http://other.example" } }), 403, "may not use Belfry");
});

test("removing a user ends their sessions, tokens, links and sockets, and a namesake gets none back", async () => {
  const { app, api, user, token, holding } = await teamApp();
  const acc = await user("acc", "admin");
  const hers = await token("hers", "admin", { maker: acc });
  const link = async () => new URL((await hers.api("POST", "/api/login-links")).url).search;
  const linked = holding({ cookie: cookiesOf(await app.inject(`/login${await link()}`)) });
  const unusedLink = await link();
  const callers = [acc, hers, await token("offspring", "viewer", { maker: hers }), linked];
  const bystander = await token("other", "viewer");

  await closing(callers, () => api("DELETE", "/api/users/acc"));
  await user("acc", "admin");
  for (const caller of callers) expect(await caller.status()).toBe(401);
  expect((await app.inject(`/login${unusedLink}`)).cookies).toEqual([]);
  expect(await bystander.status()).toBe(200);
});

test("a new role or password ends sessions, and no token outranks its maker", async () => {
  const { api, user, token, login, holding, audit } = await teamApp();
  const acc = await user("acc", "admin");
  const hers = await token("hers", "admin", { maker: acc });
  await api("PUT", "/api/users/acc", { role: "admin" });
  expect(await acc.status()).toBe(200);

  await closing([acc, hers], () => api("PUT", "/api/users/acc", { role: "viewer" }));
  expect([await acc.status(), (await hers.api("GET", "/api/me")).role]).toEqual([401, "viewer"]);
  expect((await audit("kind=user"))[0].diff).toEqual([{ path: "role", before: "admin", after: "viewer" }]);

  const again = holding({ cookie: cookiesOf(await login("acc")) });
  await closing([again], () => api("PUT", "/api/users/acc", { password: "another password" }));
  expect([await again.status(), (await login("acc")).statusCode]).toEqual([401, 401]);
});

test("a viewer changes their own password, and stays signed in only in that browser", async () => {
  const { call, user, login, holding, audit } = await teamApp();
  const acc = await user("acc", "viewer");
  const change = { current: PASSWORD, password: "another password" };
  expectProblem(await acc.call("POST", "/api/me/password", { ...change, current: "wrong" }), 400, "current: ");
  expectProblem(await call("POST", "/api/me/password", change), 409, "none to change");
  const renewed = holding({ cookie: cookiesOf(await acc.call("POST", "/api/me/password", change)) });
  expect([await acc.status(), await renewed.status()]).toEqual([401, 200]);
  expect((await login("acc", change.password)).statusCode).toBe(200);
  expect(await audit("actor=acc")).toContainEqual(
    expect.objectContaining({ after: { role: "viewer", password: "changed" } }),
  );
});

test("a token is shown once, notes its use now and then, expires and can be deleted", async () => {
  const { api, call, clock, store, token, audit } = await teamApp();
  const ci = await token("ci", "operator", { expiresIn: "2d" });
  const { token: text, ...view } = ci.issued;
  expect(text).toMatch(/^belfry_[\w-]{43}$/);
  expect(view).toMatchObject({ createdBy: "the admin token", expiresAt: "2027-03-03T12:00:00.000Z", lastUsedAt: null });
  expect((await api("GET", "/api/tokens")).items).toEqual([view]);
  expect(JSON.stringify([await store.apiTokens.all(), await audit()])).not.toContain(text.slice(7));
  expectProblem(await call("POST", "/api/tokens", { name: "ci", role: "viewer" }), 409, "There is a token");

  const noted = [];
  for (const wait of [0, 4 * MINUTE, MINUTE]) {
    clock.jump(wait);
    await ci.status();
    noted.push((await api("GET", "/api/tokens")).items[0].lastUsedAt.slice(11, 16));
  }
  expect(noted).toEqual(["12:00", "12:00", "12:05"]);

  const [yearly, lasting] = [await token("yearly", "viewer"), await token("lasting", "viewer", { expiresIn: null })];
  clock.jump(2 * DAY);
  expect([await ci.status(), await yearly.status()]).toEqual([401, 200]);
  clock.jump(365 * DAY);
  expect([await yearly.status(), await lasting.status()]).toEqual([401, 200]);
  await closing([lasting], () => api("DELETE", "/api/tokens/lasting"));
  expect(await lasting.status()).toBe(401);
});

test("a request whose body comes after its token was deleted is refused", async () => {
  const { api, token } = await teamApp();
  const leaving = await token("leaving", "admin");
  leaving.headers["content-type"] = "application/json";
  const body = new PassThrough();
  const answer = Promise.resolve(leaving.call("PUT", "/api/vars/a", body));
  // Its use is noted once it has passed the gate.
  await expect
    .poll(async () => (await api("GET", "/api/tokens")).items[0].lastUsedAt, { timeout: 30 * SECOND })
    .not.toBeNull();
  await api("DELETE", "/api/tokens/leaving");
  body.end('{ "value": "late" }');
  expect((await answer).statusCode).toBe(401);
});

test("a session from before there were users is an admin's", async () => {
  const database = await emptyDatabase();
  const old = await database.open({ migrations: MIGRATIONS.slice(0, 1) });
  await old.transact(({ signIns }) => signIns.add({ kind: "session", hash: hashToken("old"), expiresAt: 9e12 }));
  const { holding, sessionCookie } = await teamApp({ database });
  const [name] = (await sessionCookie()).split("=");
  expect(await holding({ cookie: `${name}=old` }).api("GET", "/api/me")).toMatchObject({
    role: "admin",
    method: "link",
  });
});
