import { SECOND } from "@belfry/model";
import { expect, onTestFinished, test } from "vitest";
import { startProvider } from "../../../../test/support/oidc-provider.ts";
import { readConfiguration } from "../../src/process/configuration.ts";
import { cookiesOf, next, teamApp } from "../access/team.ts";

test("a removal on one node holds on another at once, and closes its sockets within 5 s", async () => {
  const east = await teamApp({ node: "east" });
  const west = await teamApp({ node: "west", database: east.database });
  const callers = [await east.user("acc", "viewer"), await east.token("ci", "viewer")].map(({ headers }) =>
    west.holding(headers),
  );
  const sockets = await Promise.all(callers.map((caller) => caller.connect()));
  const closed = Promise.all(sockets.map((socket) => next(socket, "disconnect")));
  await east.api("DELETE", "/api/users/acc");
  await east.api("DELETE", "/api/tokens/ci");
  for (const caller of callers) expect(await caller.status()).toBe(401);
  await west.clock.advance(5 * SECOND);
  expect((await closed).map(([reason]) => reason)).toEqual(["io server disconnect", "io server disconnect"]);
});

test("single sign-on may begin on one node and end on another", async () => {
  const provider = await startProvider({ redirectUris: ["http://belfry.test/login/oidc/callback"] });
  onTestFinished(provider.close);
  provider.accounts.acc = { groups: ["staff"] };
  const { oidc } = readConfiguration({}, { ...provider.env, BELFRY_OIDC_VIEWER_GROUPS: "staff" });
  const east = await teamApp({ node: "east", oidc });
  const west = await teamApp({ node: "west", oidc, database: east.database });
  const left = await east.app.inject("http://belfry.test/login/oidc");
  const back = await provider.logIn(left.headers.location, "acc");
  const arrived = await west.app.inject({ url: back.href, headers: { cookie: cookiesOf(left) } });
  expect(await east.holding({ cookie: cookiesOf(arrived) }).api("GET", "/api/me")).toMatchObject({ name: "sso:acc" });
});
