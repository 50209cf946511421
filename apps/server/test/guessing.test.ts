import { TestClock } from "@belfry/engine/testing";
import { MINUTE } from "@belfry/model";
import { expect, test } from "vitest";
import { clientAddress, networkOf } from "../src/sign-in/client-address.ts";
import { PasswordHasher } from "../src/sign-in/password-hasher.ts";
import { WRONG_PER_ACCOUNT, WRONG_PER_ADDRESS } from "../src/sign-in/password-sign-in.ts";
import { Throttle } from "../src/sign-in/throttle.ts";
import { PASSWORD, teamApp } from "./access/team.ts";

test("wrong passwords are limited by account and by address, but a browser that is known still gets in", async () => {
  const { api, clock, user, login, logged } = await teamApp();
  const { headers: knownBrowser } = await user("acc", "viewer");
  await api("POST", "/api/users", { name: "bkp", role: "viewer", password: PASSWORD });
  const [here, elsewhere] = [{ remoteAddress: "192.0.2.1" }, { remoteAddress: "192.0.2.2" }];
  async function guesses(name: string) {
    const answers = await Promise.all(
      Array.from({ length: WRONG_PER_ACCOUNT + 2 }, () => login(name, "a guess", here)),
    );
    return answers.map(({ body }) => body).sort();
  }

  const forAnn = await guesses("acc");
  expect(forAnn.map((body) => JSON.parse(body).status)).toEqual([429, 429, 401, 401, 401, 401, 401]);
  const locked = await login("ACC", PASSWORD, elsewhere);
  expect([locked.statusCode, locked.headers["retry-after"]]).toEqual([429, "60"]);

  for (let nth = 1; nth < WRONG_PER_ADDRESS / WRONG_PER_ACCOUNT; nth++)
    expect(await guesses(`nobody${nth}`)).toEqual(forAnn);
  const disguised = { ...here, headers: { "x-forwarded-for": "192.0.2.9" } };
  expect((await login("bkp", PASSWORD, disguised)).statusCode).toBe(429);
  expect((await login("bkp", PASSWORD, { ...here, headers: knownBrowser })).statusCode).toBe(429);
  expect((await login("bkp", PASSWORD, elsewhere)).statusCode).toBe(200);
  expect((await login("acc", PASSWORD, { ...here, headers: knownBrowser })).statusCode).toBe(200);
  clock.block(MINUTE);
  expect((await login("acc", PASSWORD, here)).statusCode).toBe(200);
  expect(logged.join()).not.toMatch(/nobody|a guess/);
});

test("neither a right password nor a check that failed counts", async () => {
  const throttle = new Throttle(new TestClock("2027-03-01T12:00:00Z"));
  const guess = (isRight) => throttle.guess(new Map([["acc", 1]]), isRight);
  expect(await guess(async () => true)).toBe(true);
  await expect(guess(() => Promise.reject(new Error("busy")))).rejects.toThrow("busy");
  expect(await guess(async () => false)).toBe(false);
  await expect(guess(async () => true)).rejects.toThrow("Too many wrong passwords");
});

test("only so many passwords wait to be hashed", async () => {
  const hasher = new PasswordHasher(1);
  const first = hasher.hash(PASSWORD);
  await expect(hasher.hash(PASSWORD)).rejects.toThrow("Too many are signing in");
  expect(await hasher.matches(PASSWORD, await first)).toBe(true);
});

test.each([
  ["192.0.2.1", {}, "192.0.2.1"],
  ["192.0.2.1", { "x-forwarded-for": "192.0.2.9" }, "192.0.2.1"],
  ["127.0.0.1", {}, "127.0.0.1"],
  ["127.0.0.1", { "x-forwarded-for": "192.0.2.8, 192.0.2.9" }, "192.0.2.9"],
  ["::ffff:10.0.0.2", { "x-forwarded-for": "2001:db8::1" }, "2001:db8::1"],
  ["127.0.0.1", { "x-forwarded-proto": "https" }, undefined],
  ["127.0.0.1", { "x-forwarded-for": "unknown" }, undefined],
])("a client at %s with %j counts as %s", (peer, headers, address) => {
  expect(clientAddress(peer, headers)).toBe(address);
});

test.each([
  ["2001:db8:0:1::1", "2001:DB8::1:ffff:2:3:4", true],
  ["2001:db8:0:1::1", "2001:db8:0:2::1", false],
  ["fe80::1%eth0.5", "fe80::2", true],
  ["::ffff:192.0.2.1", "192.0.2.1", true],
  ["::ffff:192.0.2.1", "::ffff:192.0.2.2", false],
])("%s and %s are counted together: %s", (one, other, isSame) => {
  expect(networkOf(one) === networkOf(other)).toBe(isSame);
});
