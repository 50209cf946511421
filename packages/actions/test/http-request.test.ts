import { describe, expect, test } from "vitest";
import { setUp } from "./attempts.ts";
import { answering, startTarget } from "./servers.ts";

async function sent(action, options) {
  const target = await startTarget();
  const outcome = await setUp().perform({ url: target.url, ...action }, options);
  expect(outcome).toMatchObject({ succeeded: true });
  return target.calls[0];
}

test("a plain call names its run, and leaves two short lines", async () => {
  const target = await startTarget(answering(200, {}, "ok"));
  const outcome = await setUp().perform({ url: `${target.url}/a b?c=1#part` });
  expect(outcome).toMatchObject({ succeeded: true, statusCode: 200, output: "ok" });
  expect(outcome.notes).toEqual([`GET ${target.url}/a b?c=1#part`, "200 OK, 2 bytes"]);
  expect(target.calls).toMatchObject([
    { url: "/a%20b?c=1", headers: { "idempotency-key": "run-1", "user-agent": "Belfry" } },
  ]);
});

test("the job's own headers win, and are sent as UTF-8", async () => {
  const { headers } = await sent({ headers: { "idempotency-KEY": "{{ run.job }}", "user-agent": "me", City: "Łódź" } });
  expect(headers).toMatchObject({ "idempotency-key": "demo", "user-agent": "me" });
  expect(Buffer.from(headers.city, "latin1").toString()).toBe("Łódź");
});

test.each([
  [{ json: { a: "{{ params.x }}" } }, "application/json", '{"a":"1 \\"&"}'],
  [{ json: null }, "application/json", "null"],
  [{ json: [], headers: { "content-type": "application/x+json" } }, "application/x+json", "[]"],
  [{ form: { a: "{{ params.x }}", b: "é" } }, "application/x-www-form-urlencoded", "a=1+%22%26&b=%C3%A9"],
  [{ body: "{{ params.x }}" }, "text/plain; charset=utf-8", '1 "&'],
  [{ body: "<a>{{ params.x }}</a>", headers: { "Content-Type": "text/xml" } }, "text/xml", "<a>1 &quot;&amp;</a>"],
])("sends %j", async (content, type, body) => {
  const call = await sent({ method: "put", ...content }, { params: { x: '1 "&' } });
  expect(call).toMatchObject({ method: "PUT", headers: { "content-type": type }, body });
});

test("signs in with auth, or with the login in the URL", async () => {
  const secrets = { PW: "p@ss:w/rd" };
  const basic = `Basic ${btoa("me:p@ss:w/rd")}`;
  const target = await startTarget();
  const { perform } = setUp();
  await perform({ url: target.url, auth: { bearer: "{{ secrets.PW }}" } }, { secrets });
  await perform({ url: target.url, auth: { basic: { username: "me", password: "{{ secrets.PW }}" } } }, { secrets });
  const { notes } = await perform({ url: `http://me:{{ secrets.PW }}@${target.host}/` }, { secrets });
  expect(target.calls.map((call) => call.headers.authorization)).toEqual(["Bearer p@ss:w/rd", basic, basic]);
  expect(notes[0]).toBe(`GET http://me:***@${target.host}/`);
});

test("an unknown name fails the run, and nothing is sent", async () => {
  const target = await startTarget();
  const outcome = await setUp().perform({ url: target.url, headers: { A: "{{ secrets.KEY }}" } });
  expect(outcome).toMatchObject({ succeeded: false, reason: "headers.A: Nothing is named secrets.KEY." });
  expect(target.calls).toEqual([]);
});

test("a dry run logs the request and sends nothing; debug logs the same request, and the response", async () => {
  const target = await startTarget(answering(200, { "Set-Cookie": "id=fresh-session", Date: "today" }, "done"));
  const action = {
    method: "POST",
    url: `${target.url}/x`,
    auth: { bearer: "literal-token" },
    json: { k: "{{ secrets.K }}" },
  };
  const request = [
    `POST ${target.url}/x`,
    "Authorization: Bearer ***",
    "Content-Type: application/json",
    "User-Agent: Belfry",
    "Idempotency-Key: run-1",
    "",
    '{"k":"***"}',
  ].join("\n");
  const { perform } = setUp();
  const dry = await perform(action, { dryRun: true, secrets: { K: 'a"b-secret' } });
  expect(dry).toMatchObject({ succeeded: true, notes: [`Dry run. This would be sent:\n${request}`] });
  expect(target.sockets.size).toBe(0);
  const { notes } = await perform(action, { debug: true, secrets: { K: 'a"b-secret' } });
  expect(notes).toEqual([request, expect.stringMatching(/^200 OK\nset-cookie: \*\*\*\ndate: today\n.*\n\ndone$/s)]);
});

describe("prepare", () => {
  test.each([
    [{ url: "erp.test/x" }, 'url: "erp.test/x" is not a URL'],
    [{ url: "ftp://me:hunter2@erp.test/" }, 'url: "ftp://me:***@erp.test/" is not a URL'],
    [{ url: "https://{{ params.host }}/" }, "could choose the host"],
    [{ method: "GET IT" }, 'method: "GET IT" is not a method'],
    [{ method: "CONNECT" }, "is not a method that can be sent"],
    [{ headers: { "A b": "1" } }, `headers: "A b" is not a header's name`],
    [{ headers: { A: "1\n2" } }, "headers.A: A header cannot hold a line break"],
    [{ headers: { A: "1", a: "2" } }, "headers.a: This header is given twice"],
    [{ headers: { "Content-Length": "1" } }, "headers.Content-Length: Belfry sets this header"],
    [{ headers: { Authorization: "x" }, auth: { bearer: "y" } }, "auth: There is an Authorization header too"],
    [{ json: { a: ["{{ x"] } }, "json.a[0]: In"],
    [{ ca: "/etc/ca.pem" }, "ca: This is not a certificate"],
  ])("refuses %j", (action, message) => {
    expect(() => setUp().prepare({ url: "https://erp.test/", ...action })).toThrow(message);
  });

  test.each([
    ["https://me:hunter2@ERP.test:443/a?b", "https://erp.test"],
    ["http://erp.test:81/{{ params.x }}", "http://erp.test:81"],
    ["{{ vars.erp | default: 'http://a/' }}/sync", "{{ vars.erp | default: 'http://a/' }}"],
    ["https://me:hunter2@{{ vars.host }}/sync", "https://{{ vars.host }}"],
  ])("the lane of %s is %s", (url, lane) => {
    expect(setUp().prepare({ url }).lane).toBe(lane);
  });

  test("lists the secrets of all fields", () => {
    const action = {
      url: "{{ secrets.A }}/",
      headers: { X: "{{ secrets.B }}" },
      form: { y: "{{ secrets.A }}{{ secrets.C }}" },
    };
    expect(setUp().prepare(action).secretNames).toEqual(["A", "B", "C"]);
  });
});
