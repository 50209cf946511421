import { createSender } from "@belfry/actions";
import { expect, onTestFinished, test } from "vitest";
import { createCertificate, startProxy, startTarget } from "../../../packages/actions/test/servers.ts";
import { startSmtp } from "../../../test/support/smtp.ts";
import { command, expectProblem, testApp } from "./test-app.ts";

async function appWithTester() {
  const app = await testApp();
  const tryChannel = async (channel) => {
    await app.api("PUT", "/api/channels/ops", channel);
    return app.api("POST", "/api/channels/ops/test");
  };
  return { ...app, tryChannel };
}

test("a channel is saved, tested, read and deleted, and its credentials never come back", async () => {
  const { api, call, tryChannel } = await appWithTester();
  const target = await startTarget(({ url, headers }, response) =>
    response.writeHead(404).end(`No ${url}, ${url.split("/")[2].split("?")[0]} or ${headers["x-key"].split(" ")[1]}`),
  );
  const url = `http://acc:private-0@${target.host}/hooks/private-1?k=private-2`;
  const result = await tryChannel({ type: "webhook", url, authHeader: "X-Key", authValue: "Token private-3" });
  expect(result).toEqual({ delivered: false, answer: expect.stringMatching(/^404 Not Found: No /) });
  expect(target.calls[0].headers).toMatchObject({
    authorization: `Basic ${btoa("acc:private-0")}`,
    "x-key": "Token private-3",
  });
  expect(JSON.parse(target.calls[0].body)).toMatchObject({ title: "This is a test", counts: { test: 1 } });

  const channel = await api("GET", "/api/channels/ops");
  expect(channel.url).toBe("{{ secrets.CHANNEL_ops_URL }}");
  await target.close();
  const refused = await tryChannel(channel);
  expect(refused.answer).toBe("The connection to the channel was refused.");
  const audit = await api("GET", "/api/audit?kind=channel");
  expect(audit.items.map(({ action }) => action)).toEqual(["tested", "tested", "created"]);
  expect(JSON.stringify([result, audit, await api("GET", "/api/channels")])).not.toContain("private");

  await api("DELETE", "/api/channels/ops");
  expectProblem(await call("GET", "/api/channels/ops"), 404, "no channel");
  expectProblem(await call("POST", "/api/channels/ops/test"), 404, "no channel");
  expectProblem(await call("PUT", "/api/channels/ops", { type: "webhok", url }), 400, 'Did you mean "webhook"');
  expectProblem(await call("PUT", "/api/channels/ops", { type: "slack", url, ur: 1 }), 400, 'Did you mean "url"');
});

test("a mail server that offers no TLS, or is not trusted, gets no password, and a refusal does not repeat one", async () => {
  const { tryChannel } = await appWithTester();
  const login = { username: "acc", password: "the-right-one" };
  const [plain, unknown] = [await startSmtp({ login }), await startSmtp({ login, certificate: createCertificate() })];
  onTestFinished(async () => void (await Promise.all([plain.close(), unknown.close()])));
  const mail = { type: "smtp", ...plain.address, ...login, from: "belfry@example.com", to: ["ops@example.com"] };
  expect(await tryChannel(mail)).toEqual({ delivered: false, answer: expect.stringContaining("STARTTLS") });
  expect((await tryChannel({ ...mail, ...unknown.address })).answer).toMatch(/self-signed/);
  const wrong = await tryChannel({ ...mail, security: "none", password: "a-wrong-one" });
  expect(wrong.answer).toMatch(/535.*Wrong password (?!a-wrong)/);
  expect(await tryChannel({ ...mail, security: "none" })).toEqual({
    delivered: true,
    answer: expect.stringMatching(/^250/),
  });
  expect([plain.mails.length, unknown.mails.length]).toEqual([1, 0]);
  await plain.close();
  expect((await tryChannel(mail)).answer).toContain("ECONNREFUSED");
});

test("snoozes are set, listed and ended, and a bad one is refused", async () => {
  const { api, call } = await testApp();
  await api("PUT", "/api/jobs/backup", command("true"));
  const own = await api("POST", "/api/jobs/backup/snooze", { for: "2h" });
  const all = await api("POST", "/api/snooze", { until: "2027-03-02T09:00:00+01:00" });
  expect([own, all]).toMatchObject([
    { job: "backup", until: "2027-03-01T14:00:00.000Z" },
    { job: null, until: "2027-03-02T08:00:00.000Z" },
  ]);
  const first = await api("GET", "/api/snoozes?limit=1");
  expect([first.items, (await api("GET", `/api/snoozes?cursor=${first.cursor}`)).items]).toEqual([[all], [own]]);
  await api("DELETE", "/api/snooze");
  expect((await api("GET", "/api/snoozes")).items).toEqual([own]);

  expectProblem(await call("POST", "/api/snooze", {}), 400, 'either "until"');
  expectProblem(await call("POST", "/api/snooze", { until: "2020-01-01T00:00:00Z" }), 400, "has passed");
  expectProblem(await call("POST", "/api/jobs/bakup/snooze", { for: "1h" }), 404, 'Did you mean "backup"');
  expectProblem(await call("GET", "/api/alerts?job=bakup"), 404, 'Did you mean "backup"');
  expect(await api("GET", "/api/alerts?job=backup")).toEqual({ items: [], cursor: null });
});

test("Belfry's own requests take the proxy that jobs take", async () => {
  const [target, proxy] = [await startTarget(), await startProxy()];
  const request = { method: "POST", body: "{}", signal: new AbortController().signal };
  const answer = await createSender({ HTTP_PROXY: proxy.host })(new URL(`${target.url}/hook`), request);
  expect([answer.status, proxy.seen]).toEqual(["200 OK", [`POST ${target.url}/hook`]]);
});
