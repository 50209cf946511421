import { brotliCompressSync, deflateSync, gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { setUp } from "./attempts.ts";
import { answering, startTarget } from "./servers.ts";

const MIB = 1024 * 1024;
const JSON_TYPE = { "content-type": "application/json; charset=utf-8" };

async function outcomeOf([status, headers, body], action = {}, options = {}) {
  const target = await startTarget(answering(status, headers, body));
  return setUp().perform({ url: target.url, ...action }, options);
}

describe("output", () => {
  test.each([
    [JSON_TYPE, '{"a":[1,"é"]}', { a: [1, "é"] }],
    [JSON_TYPE, "null", null],
    [
      JSON_TYPE,
      '[12345678901234567890,"12345678901234567890",0.12345678901234567]',
      ["12345678901234567890", "12345678901234567890", 0.12345678901234566],
    ],
    [JSON_TYPE, "{broken", "{broken"],
    [JSON_TYPE, "[".repeat(40) + "]".repeat(40), "[".repeat(40) + "]".repeat(40)],
    [{}, '{"a":1}', '{"a":1}'],
    [JSON_TYPE, "", undefined],
  ])("%j %s", async (headers, body, output) => {
    expect((await outcomeOf([200, headers, body])).output).toEqual(output);
  });

  test.each(Object.entries({ gzip: gzipSync, deflate: deflateSync, br: brotliCompressSync }))(
    "unpacks %s",
    async (name, pack) => {
      expect((await outcomeOf([200, { ...JSON_TYPE, "content-encoding": name }, pack("[1]")])).output).toEqual([1]);
    },
  );

  test("is capped, and the cut leaves no piece of a secret", async () => {
    const body = `${"x".repeat(64 * 1024 - 5)}hunter2-hunter2${"y".repeat(2 * MIB)}`;
    const outcome = await outcomeOf([200, {}, body], {}, { secrets: { S: "hunter2-hunter2" } });
    expect(outcome.succeeded).toBe(true);
    expect([outcome.output.length, outcome.output.slice(-7)]).toEqual([64 * 1024 + 1, "x***yy…"]);
  });
});

describe("verdict", () => {
  const long = `${"x".repeat(2 * MIB)}END`;
  const tooLong = `START${"x".repeat(9 * MIB)}END`;
  const packed = { "content-encoding": "gzip" };
  test.each([
    [[204], undefined, undefined],
    [[500, {}, "It\n  broke"], undefined, "The target answered 500 Internal Server Error: It broke"],
    [[304], undefined, "The target answered 304 Not Modified."],
    [[404], { status: [404] }, undefined],
    [[200], { status: [201, 202] }, "The target answered 200 OK, not 201 or 202."],
    [[200, {}, "demo ok"], { bodyIncludes: "{{ run.job }}", bodyExcludes: "error" }, undefined],
    [[200, {}, "bad"], { bodyIncludes: "ok" }, 'The response does not contain "ok": bad'],
    [[200, {}, "ok, error"], { bodyIncludes: "ok", bodyExcludes: "error" }, 'The response contains "error": ok, error'],
    [[200, {}, long], { bodyIncludes: "END" }, undefined],
    [[200, {}, long], { bodyExcludes: "END" }, `The response contains "END": ${"x".repeat(300)}…`],
    [[200, {}, tooLong], { bodyIncludes: "START" }, undefined],
    [
      [200, {}, tooLong],
      { bodyExcludes: "END" },
      'The response could not be checked for "END": it is longer than 8 MiB.',
    ],
    [
      [200, packed, gzipSync(tooLong)],
      { bodyIncludes: "END" },
      'The response could not be checked for "END": it unpacks to more than 8 MiB.',
    ],
    [[200, packed, "plain"], { bodyExcludes: "x" }, expect.stringContaining("it unpacks badly")],
  ])("%#", async (answer, expected, reason) => {
    const outcome = await outcomeOf(answer, { expect: expected });
    expect([outcome.succeeded, outcome.statusCode, outcome.reason]).toEqual([reason === undefined, answer[0], reason]);
  });

  test.each([
    [{ "retry-after": "120" }, 120_000],
    [{ "retry-after": "Sun, 31 Jan 2027 07:01:00 GMT", date: "" }, 60_000],
    [{ "retry-after": "Sun, 31 Jan 2027 09:00:30 GMT", date: "Sun, 31 Jan 2027 09:00:00 GMT" }, 30_000],
    [{ "retry-after": "Sun, 31 Jan 2027 06:00:00 GMT", date: "" }, 0],
    [{ "retry-after": "-5" }, undefined],
    [{}, undefined],
  ])("reads %j", async (headers, wait) => {
    expect((await outcomeOf([429, headers])).retryAfterMs).toBe(wait);
  });
});

describe("redirects", () => {
  const job = { method: "POST", headers: { "X-Key": "private" }, auth: { bearer: "token" } };
  const redirecting = (status, location) => (request, response) =>
    request.url === "/" ? response.writeHead(status, { location }).end() : response.end("there");

  test.each([
    [301, "GET", ""],
    [302, "GET", ""],
    [303, "GET", ""],
    [307, "POST", "data"],
    [308, "POST", "data"],
  ])("%i within the origin becomes %s", async (status, method, body) => {
    const target = await startTarget(redirecting(status, "/next"));
    expect(await setUp().perform({ ...job, url: target.url, body: "data" })).toMatchObject({ output: "there" });
    expect(target.calls[1]).toMatchObject({ method, url: "/next", body, headers: { "x-key": "private" } });
  });

  test.each([
    [302, "data"],
    [307, undefined],
  ])("%i to another origin carries nothing of the job, nor does the way back", async (status, body) => {
    const other = await startTarget((_request, response) =>
      response.writeHead(307, { location: `${home.url}/back` }).end(),
    );
    const home = await startTarget(redirecting(status, other.url));
    expect(await setUp().perform({ ...job, url: home.url, body })).toMatchObject({ succeeded: true });
    for (const call of [other.calls[0], home.calls[1]]) {
      const { host, connection, "content-length": length, ...headers } = call.headers;
      expect([headers, call.body]).toEqual([{ "user-agent": "Belfry", "idempotency-key": "run-1" }, ""]);
    }
  });

  test("a redirect that needs the body at another origin fails", async () => {
    const other = await startTarget();
    const outcome = await outcomeOf([307, { location: other.url }], { ...job, body: "data" });
    expect(outcome).toMatchObject({
      succeeded: false,
      statusCode: 307,
      reason: expect.stringContaining("never sent on"),
    });
    expect(other.calls).toEqual([]);
  });

  test.each([
    ["/", "The target redirected more than 10 times."],
    ["mailto:a@erp.test", 'The target redirected to "mailto:a@erp.test", which cannot be called.'],
  ])("to %s fails", async (location, reason) => {
    expect(await outcomeOf([302, { location }])).toMatchObject({ succeeded: false, reason });
  });

  test("an expected redirect is the answer", async () => {
    expect(await outcomeOf([302, { location: "/" }], { expect: { status: [302] } })).toMatchObject({ succeeded: true });
  });
});
