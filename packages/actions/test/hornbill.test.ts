import * as fc from "fast-check";
import { SaxesParser } from "saxes";
import { describe, expect, onTestFinished, test } from "vitest";
import { hornbillFailure, hornbillResult, startHornbill } from "../../../test/support/hornbill.ts";
import { setUp } from "./attempts.ts";
import { answering, startProxy, startTarget } from "./servers.ts";

const SERVICE = "apps/com.example.desk/Tickets";
const CALL = { type: "hornbill", instance: "acme", apiKey: "stand-in-key", service: SERVICE, method: "open" };

async function setUpHornbill({ environment = undefined, ...options } = {}) {
  const hornbill = await startHornbill(options);
  onTestFinished(hornbill.close);
  const rig = setUp({ environment });
  const withLookup = (values) => ({ settings: { hornbillLookupUrls: [hornbill.url] }, ...values });
  const call = (action = {}, values = {}) => rig.perform({ ...CALL, ...action }, withLookup(values));
  async function sent(value, values) {
    const outcome = await call({ params: [{ name: "v", value }] }, values);
    return outcome.succeeded ? /<v>(.*)<\/v>/s.exec(hornbill.calls().at(-1).body)[1] : outcome.reason;
  }
  const start = (action = {}, values = {}) => rig.start({ ...CALL, ...action }, withLookup(values));
  const lookUps = () => hornbill.requests.filter(({ method }) => method === "GET").length;
  return { hornbill, clock: rig.clock, call, sent, start, lookUps };
}

const answerWith = (status, body) => ({ answer: (_, response) => response.writeHead(status).end(body) });
const lookingAt = (...servers) => ({ settings: { hornbillLookupUrls: servers.map(({ url }) => url) } });

describe("the request", () => {
  test("is the envelope, with parameters in order and nested", async () => {
    const { hornbill, call } = await setUpHornbill();
    const params = [
      { name: "z", value: "1" },
      {
        name: "link",
        params: [
          { name: "id", value: "{{ params.id }}" },
          { name: "none", params: [] },
        ],
      },
      { name: "z", value: "" },
    ];
    const outcome = await call(
      { params, apiKey: "{{ secrets.KEY }}" },
      { params: { id: 7 }, secrets: { KEY: "stand-in-key\n" } },
    );
    expect(outcome).toMatchObject({ succeeded: true, statusCode: 200, output: { requestId: "IN00000042" } });
    expect(hornbill.requests).toMatchObject([
      { method: "GET", path: "/instances/acme/zoneinfo" },
      {
        method: "POST",
        path: `/acme/xmlmc/${SERVICE}/`,
        query: { method: "open" },
        headers: { authorization: "ESP-APIKEY stand-in-key", "content-type": "text/xmlmc", "idempotency-key": "run-1" },
        body: `<methodCall service="${SERVICE}" method="open"><params><z>1</z><link><id>7</id><none></none></link><z></z></params></methodCall>`,
      },
    ]);
    expect(hornbill.requests[0].headers.authorization).toBeUndefined();
  });

  test("has no params element without parameters, and needs no look-up for an address", async () => {
    const { hornbill, call } = await setUpHornbill();
    await call({ instance: "{{ vars.desk }}", params: [] }, { vars: { desk: hornbill.apiUrl } });
    expect(hornbill.requests).toMatchObject([{ body: `<methodCall service="${SERVICE}" method="open"></methodCall>` }]);
  });

  test("carries any text unchanged, as a parser reads it", async () => {
    const { sent } = await setUpHornbill();
    const parts = fc.constantFrom("<", "&amp;", "]]>", "</v>", '"', "'", "\r\n", "\t", " ", "é𝄞", "{{ run.id }}", "$&");
    const property = fc.property(fc.string({ unit: parts }), async (text) => {
      let read = "";
      const parser = new SaxesParser();
      parser.on("text", (piece) => (read += piece));
      parser.write(`<v>${await sent("<&>{{ params.text | raw }}", { params: { text } })}</v>`).close();
      expect(read).toBe(`<&>${text}`);
    });
    await fc.assert(property, { seed: 8, numRuns: 40 });
  });

  test("is not sent with a character that XML cannot hold", async () => {
    const { hornbill, sent } = await setUpHornbill();
    expect(await sent("{{ params.text }}", { params: { text: "\u001b[31m" } })).toBe(
      "params[0].value: XML cannot hold a control character. Remove the U+001B.",
    );
    expect(hornbill.requests).toEqual([]);
  });

  test("goes through the proxy, and so does the look-up", async () => {
    const proxy = await startProxy();
    const { hornbill, call } = await setUpHornbill({ environment: { HTTP_PROXY: proxy.host } });
    await call();
    expect(proxy.seen).toEqual([
      `GET ${hornbill.url}/instances/acme/zoneinfo`,
      `POST ${hornbill.apiUrl}${SERVICE}/?method=open`,
    ]);
  });
});

test.each([
  ["2027-01-31T07:00:00.000Z", "nowPlus::2::minutes", "2027-01-31 08:02:00"],
  ["2027-01-31T07:00:00.000Z", "nowPlus::1::Months", "2027-02-28 08:00:00"],
  ["2028-02-29T07:00:00.000Z", "nowPlus::1::years", "2029-02-28 08:00:00"],
  ["2027-03-27T07:00:00.000Z", "nowPlus::24::hours", "2027-03-28 09:00:00"],
  ["2027-03-27T07:00:00.000Z", "nowPlus::1::days", "2027-03-28 08:00:00"],
  [
    "2027-01-31T07:00:00.000Z",
    "From nowPlus::-1::days to nowPlus::007::days.",
    "From 2027-01-30 08:00:00 to 2027-02-07 08:00:00.",
  ],
  ["2027-01-31T07:00:00.000Z", "{{ params.text }}, nowPlus::1::days", "nowPlus::1::days, 2027-02-01 08:00:00"],
  ["2027-01-31T07:00:00.000Z", '{{ "nowPlus" }}::1::days', "nowPlus::1::days"],
])("in Berlin at the slot %s, %s is sent as %s", async (slot, value, expected) => {
  const { sent } = await setUpHornbill();
  expect(await sent(value, { run: { slot }, timezone: "Europe/Berlin", params: { text: "nowPlus::1::days" } })).toBe(
    expected,
  );
});

const nested = (levels) =>
  Array.from({ length: levels - 1 }).reduce((params) => [{ name: "a", params }], [{ name: "a", value: "" }]);

test.each([
  [{ params: [{ name: "a b", value: "" }] }, 'params[0].name: "a b" is not a name that XML allows'],
  [{ params: [{ name: "a" }] }, 'params[0]: A parameter has either "value" or "params"'],
  [{ params: [{ name: "a", value: "", params: [] }] }, 'params[0]: A parameter has either "value" or "params"'],
  [{ params: nested(11) }, "at most 10 levels"],
  [{ params: nested(50_000) }, "at most 10 levels"],
  [{ params: [{ name: "a", params: [{ name: "b", value: "\u0000" }] }] }, "params[0].params[0].value: XML cannot hold"],
  [{ params: [{ name: "a", value: "nowPlus::2::dyas" }] }, '"nowPlus::2::dyas" is no date'],
  [{ params: [{ name: "a", value: "nowPlus::{{ params.n }}::days" }] }, "use the filter date_add"],
  [{ service: "apps/../admin" }, "is not the name of a service"],
  [{ method: 'a"b' }, "is not the name of a method"],
  [{ instance: "acme/xmlmc" }, 'instance: "acme/xmlmc" is no instance'],
  [{ instance: "{{ params.instance }}" }, "this could choose the host"],
  [{ instance: "http://me:hunter2@127.0.0.1/" }, "instance: This is no instance"],
])("an unfit action is refused on saving (%#)", (action, message) => {
  expect(() => setUp().prepare({ ...CALL, ...action })).toThrow(message);
});

test("ten levels are accepted, and the time limit is 30 seconds", () => {
  expect(setUp().prepare({ ...CALL, params: nested(10) }).defaultTimeoutMs).toBe(30_000);
});

describe("the answer", () => {
  test.each([
    [
      hornbillResult("<id>007</id><tag>a</tag><tag/><job>\n<name> x &amp; &#233;<![CDATA[<b>]]></name>\n</job>"),
      { id: "007", tag: ["a", ""], job: { name: " x & é<b>" } },
    ],
    ["\ufeff\n<methodCallResult status='ok'/>", {}],
    ['<methodCallResult status="ok"><params>&nbsp;', '<methodCallResult status="ok"><params>&nbsp;'],
    [hornbillResult("<a>".repeat(99) + "</a>".repeat(99)), expect.stringContaining("<a><a>")],
    [hornbillResult(`<a>${"x".repeat(2 ** 21)}</a>`), expect.stringMatching(/xx…$/)],
  ])("is a success with output (%#)", async (body, output) => {
    const outcome = await (await setUpHornbill(answerWith(200, body))).call();
    expect([outcome.succeeded, outcome.output]).toEqual([true, output]);
  });

  test.each([
    [200, hornbillFailure("No such user: &lt;bo&gt;"), "Hornbill refused the call: No such user: <bo>"],
    [401, hornbillFailure("Expired"), "Hornbill answered 401 Unauthorized: Expired"],
    [202, '<methodCallResult status="ok"/>', 'Hornbill answered 202 Accepted: <methodCallResult status="ok"/>'],
    [
      200,
      '<html status="ok">Sign in</html>',
      'The answer is not the result of a Hornbill call: <html status="ok">Sign in</html>',
    ],
    [200, "", "The answer is not the result of a Hornbill call."],
  ])("is a failure, and the call is not repeated: %i %j", async (status, body, reason) => {
    const { hornbill, call } = await setUpHornbill(answerWith(status, body));
    expect(await call()).toMatchObject({ succeeded: false, statusCode: status, reason });
    expect(hornbill.calls()).toHaveLength(1);
  });

  test("of a failure has its state as output", async () => {
    const { call } = await setUpHornbill();
    expect((await call({ apiKey: "another-key" })).output).toEqual({ code: "0200", error: "The API key is not valid" });
  });
});

describe("the look-up", () => {
  test("is shared by a herd, and kept for an hour", async () => {
    const { clock, call, lookUps } = await setUpHornbill();
    await Promise.all([call(), call(), call()]);
    clock.elapsed = () => 3_599_000;
    await call();
    expect(lookUps()).toBe(1);
    clock.elapsed = () => 3_600_000;
    await call();
    expect(lookUps()).toBe(2);
  });

  test("prefers apiEndpoint, and moves on from an address that fails or is silent", async () => {
    const { hornbill, clock, call } = await setUpHornbill();
    const zoneinfo = { endpoint: `${hornbill.url}/wrong/`, apiEndpoint: hornbill.apiUrl };
    const servers = await Promise.all(
      [() => {}, answering(503), answering(200, {}, JSON.stringify({ zoneinfo }))].map((answer) => startTarget(answer)),
    );
    const outcome = call({}, lookingAt(...servers));
    await servers[0].called(1);
    await clock.fire(8000);
    expect((await outcome).succeeded).toBe(true);
    expect(clock.pending()).toBe(0);
  });

  test("names each address's fault, and a failure is not kept", async () => {
    const { hornbill, call, lookUps } = await setUpHornbill();
    const blank = await startTarget(answering(200, {}, '{"zoneinfo":{}}'));
    await call({ instance: "acne" }, lookingAt(hornbill, blank));
    expect((await call({ instance: "acne" }, lookingAt(hornbill, blank))).reason).toBe(
      `The instance "acne" could not be looked up. At ${hornbill.url}: The target answered 404 Not Found. ` +
        `At ${blank.url}: The answer names no endpoint: {"zoneinfo":{}}`,
    );
    expect(lookUps()).toBe(2);
  });

  test("finds an instance that has moved, and keeps to it while the look-up is down", async () => {
    const { hornbill, clock, call } = await setUpHornbill();
    const endpoints = [`${hornbill.url}/old/`, `${hornbill.url}/acme/`];
    const files = await startTarget((_, response) =>
      response.end(JSON.stringify({ zoneinfo: { endpoint: endpoints.shift() } })),
    );
    expect((await call({}, lookingAt(files))).statusCode).toBe(404);
    expect((await call({}, lookingAt(files))).succeeded).toBe(true);
    clock.elapsed = () => 3_600_000;
    const outcome = await call({}, lookingAt(files));
    expect([outcome.succeeded, outcome.notes[0]]).toEqual([true, expect.stringContaining("last known endpoint")]);
  });

  test("leads to no call for a run that was stopped meanwhile", async () => {
    const { hornbill, start, call } = await setUpHornbill();
    const stopped = start({ method: "never" });
    stopped.stop();
    expect((await stopped.outcome).succeeded).toBe(false);
    await call();
    expect(hornbill.calls().map(({ api }) => api)).toEqual(["open"]);
  });
});

test("a call that hangs can be stopped", async () => {
  const { hornbill, start } = await setUpHornbill({ answer() {} });
  const attempt = start();
  await hornbill.waitForCalls(1);
  attempt.stop();
  expect(await attempt.outcome).toEqual({ succeeded: false, reason: "It was stopped." });
});

test("a dry run sends nothing, debug shows both payloads, and neither shows a credential", async () => {
  const { hornbill, call } = await setUpHornbill();
  const params = [{ name: "user", params: [{ name: "password", value: "open&sesame" }] }];
  const payload = `<methodCall service="${SERVICE}" method="open"><params><user><password>***</password></user></params></methodCall>`;
  const dry = await call({ params }, { dryRun: true });
  expect([dry.succeeded, hornbill.requests]).toEqual([true, []]);
  const debugged = await call({ params }, { debug: true });
  for (const { notes } of [dry, debugged]) {
    expect(notes[0]).toContain(`/${SERVICE}/?method=open\nContent-Type: text/xmlmc\nAuthorization: ESP-APIKEY ***\n`);
    expect(notes[0]).toContain(payload);
  }
  expect(debugged.notes[1]).toContain("<requestId>IN00000042</requestId>");
});
