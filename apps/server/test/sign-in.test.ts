import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { DAY, HOUR, LIMITS } from "@belfry/model";
import { describe, expect, test } from "vitest";
import { expectProblem, TOKEN, testApp } from "./test-app.ts";

describe("without sign-in", () => {
  test("a route that is added later is closed by default", async () => {
    const { app } = await testApp();
    app.get("/later", async () => "private");
    expectProblem(await app.inject("/later"), 401, "belfry login-link");
  });

  test.each(["/api/nothing", "/%61pi/jobs"])("%s is closed too", async (url) => {
    const { app } = await testApp();
    const response = await app.inject(url);
    expectProblem(response, 401, "not signed in");
    expect(response.headers["www-authenticate"]).toBe("Bearer");
  });

  test("the body is not looked at", async () => {
    const { call } = await testApp();
    const headers = { authorization: "Bearer wrong", "content-type": "application/json" };
    expectProblem(
      await call("PUT", "/api/jobs/a", "{".repeat(LIMITS.requestBytes + 1), headers),
      401,
      "token is wrong",
    );
  });

  test("a wrong token is not rescued by a cookie, but a proxy's Basic header does no harm", async () => {
    const { call, sessionCookie } = await testApp();
    const cookie = await sessionCookie();
    const statusWith = async (authorization) =>
      (await call("GET", "/api/status", undefined, { cookie, authorization })).statusCode;
    expect(await statusWith(`Bearer ${TOKEN}x`)).toBe(401);
    expect(await statusWith("Basic dXNlcjpwYXNz")).toBe(200);
  });
});

describe("a sign-in link", () => {
  test("works once, even for two at the same moment, and HEAD does not use it up", async () => {
    const { app, loginPath } = await testApp();
    const url = await loginPath();
    expect((await app.inject({ method: "HEAD", url })).cookies).toEqual([]);
    const answers = await Promise.all([app.inject(url), app.inject(url)]);
    expect(answers.map(({ headers }) => headers.location).sort()).toEqual(["/", "/?signIn=expired"]);
    const cookies = answers.flatMap((answer) => answer.cookies);
    expect(cookies).toMatchObject([{ httpOnly: true, sameSite: "Lax", path: "/" }]);
    expect(cookies[0].secure).toBeUndefined();
  });

  test.each(["/login", "/login?token=", "/login?token=a&token=b"])("%s signs nobody in", async (url) => {
    const { app } = await testApp();
    const { headers, cookies } = await app.inject(url);
    expect([headers.location, cookies]).toEqual(["/?signIn=expired", []]);
  });

  test("expires, as does its session", async () => {
    const { app, clock, loginPath, sessionCookie } = await testApp();
    const [url, cookie] = [await loginPath(), await sessionCookie()];
    const status = async () => (await app.inject({ url: "/api/status", headers: { cookie } })).statusCode;
    clock.jump(HOUR);
    expect((await app.inject(url)).headers.location).toBe("/?signIn=expired");
    expect(await status()).toBe(200);
    clock.jump(30 * DAY);
    expect(await status()).toBe(401);
  });

  test("is no session and no bearer token", async () => {
    const { app, loginPath, sessionCookie } = await testApp();
    const [name] = (await sessionCookie()).split("=");
    const [, token] = (await loginPath()).split("=");
    for (const headers of [{ cookie: `${name}=${token}` }, { authorization: `Bearer ${token}` }]) {
      expect((await app.inject({ url: "/api/status", headers })).statusCode).toBe(401);
    }
  });

  test("follows a proxy's scheme and host, with a Secure cookie", async () => {
    const { app, call } = await testApp();
    const headers = { host: "belfry.example", "x-forwarded-proto": "https" };
    const { url } = (await call("POST", "/api/login-links", undefined, headers)).json();
    expect(url).toMatch(/^https:\/\/belfry\.example\/login\?token=[\w-]{43}$/);
    expect((await app.inject({ url, headers })).cookies).toMatchObject([{ secure: true }]);
  });

  test("and its session are in neither the database nor the log", async () => {
    const { folder, logged, loginPath, sessionCookie } = await testApp();
    const tokens = [await loginPath(), await sessionCookie()].map((text) => text.split("=")[1]);
    const files = readdirSync(folder).filter((name) => /^belfry\.db(-wal)?$/.test(name));
    const written = [...files.map((name) => readFileSync(join(folder, name), "latin1")), ...logged].join();
    for (const token of tokens) expect(written.includes(token)).toBe(false);
  });
});

test("two installations on one host use different cookies", async () => {
  const [one, other] = [await testApp(), await testApp()];
  expect((await one.sessionCookie()).split("=")[0]).not.toBe((await other.sessionCookie()).split("=")[0]);
});

test("logging out ends that session and no other", async () => {
  const { app, sessionCookie } = await testApp();
  const [leaving, staying] = [await sessionCookie(), await sessionCookie()];
  const response = await app.inject({ method: "POST", url: "/api/logout", headers: { cookie: leaving } });
  expect(response.cookies).toMatchObject([{ value: "" }]);
  expect((await app.inject({ url: "/api/status", headers: { cookie: leaving } })).statusCode).toBe(401);
  expect((await app.inject({ url: "/api/status", headers: { cookie: staying } })).statusCode).toBe(200);
});

test.each([
  [200, { host: "127.0.0.1:4700", origin: "http://127.0.0.1:4700", "sec-fetch-site": "same-origin" }],
  [200, { host: "[::1]:4700", origin: "http://[::1]:4700" }],
  [200, { host: "belfry.example", origin: "https://belfry.example" }],
  [200, { host: "Belfry.example:443", origin: "https://belfry.example" }],
  [200, { host: "127.0.0.1:4700", "x-forwarded-host": "belfry.example", origin: "https://belfry.example" }],
  [200, { host: "127.0.0.1:4700" }],
  [403, { host: "127.0.0.1:4700", origin: "http://127.0.0.1:3000" }],
  [403, { host: "belfry.example", origin: "https://belfry.example:8443" }],
  [403, { host: "belfry.example", origin: "https://other.example" }],
  [403, { host: "belfry.example", origin: "null" }],
  [403, { host: "belfry.example", origin: "file://" }],
  [403, { host: "belfry.example", "sec-fetch-site": "same-site" }],
])("a write is answered with %i for %j", async (status, headers) => {
  const { app, engine, sessionCookie } = await testApp();
  const cookie = await sessionCookie();
  const response = await app.inject({ method: "POST", url: "/api/pause", headers: { ...headers, cookie } });
  expect([response.statusCode, engine.status().paused]).toEqual([status, status === 200]);
});
