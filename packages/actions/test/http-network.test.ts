import { once } from "node:events";
import { createSecureServer } from "node:http2";
import { createServer } from "node:net";
import { describe, expect, test } from "vitest";
import { explainNetworkError } from "../src/http/network-errors.ts";
import { setUp } from "./attempts.ts";
import { createCertificate, listen, startProxy, startTarget } from "./servers.ts";

const stallingAt = (path) => (request, response) => request.url === path || response.end();
const times = (count, make) => Array.from({ length: count }, make);

describe("connections", () => {
  test("a herd shares 64 of them, and each call is sent once", async () => {
    const target = await startTarget();
    const { perform, clock } = setUp();
    const outcomes = await Promise.all(times(500, (_, n) => perform({ url: target.url }, { runId: `run-${n}` })));
    expect(outcomes.filter((outcome) => outcome.succeeded)).toHaveLength(500);
    expect(new Set(target.calls.map((call) => call.headers["idempotency-key"])).size).toBe(500);
    expect([target.calls.length, target.sockets.size, clock.pending()]).toEqual([500, 64, 0]);
  });

  test("stalled calls give up their places to others for the same origin", async () => {
    const target = await startTarget(stallingAt("/stall"));
    const { start, perform, clock } = setUp();
    times(130, () => start({ url: `${target.url}/stall` }));
    const healthy = perform({ url: target.url });
    for (let round = 0; round < 4; round++) await clock.fire(25);
    expect(await healthy).toMatchObject({ succeeded: true });
    expect(await perform({ url: target.url })).toMatchObject({ succeeded: true });
  });

  test("a call that is stopped while it waits or connects is never sent", async () => {
    const target = await startTarget();
    const { start, perform } = setUp();
    const calls = times(70, () => start({ url: `${target.url}/stopped` }));
    for (const call of calls) call.stop();
    for (const call of calls) expect(await call.outcome).toMatchObject({ succeeded: false });
    await perform({ url: target.url });
    expect(target.calls.map((call) => call.url)).toEqual(["/"]);
  });

  test("stopping a call in flight closes its connection", async () => {
    const target = await startTarget(stallingAt("/"));
    const call = setUp().start({ url: target.url });
    await target.called(1);
    const closed = once([...target.sockets][0], "close");
    call.stop();
    call.stop();
    await closed;
    expect(await call.outcome).toMatchObject({ succeeded: false });
  });

  test.each(["GET", "POST"])("a %s that meets a dying kept connection fails, and is not sent again", async (method) => {
    const target = await startTarget((request, response) =>
      request.url === "/drop" ? request.socket.destroy() : response.end(),
    );
    const { perform } = setUp();
    await perform({ url: target.url });
    const { reason } = await perform({ method, url: `${target.url}/drop` });
    expect(reason).toBe(
      `The connection to ${target.host} was closed before the whole answer came. The request may have been received.`,
    );
    expect(target.sockets.size).toBe(1);
    expect(await perform({ url: target.url })).toMatchObject({ succeeded: true });
    expect(target.calls.map((call) => call.url)).toEqual(["/", "/drop", "/"]);
  });

  test("a target that closes after each answer gets every call", async () => {
    const target = await startTarget((_request, response) => response.setHeader("connection", "close").end());
    const { perform } = setUp();
    const outcomes = await Promise.all(times(150, () => perform({ url: target.url })));
    expect([outcomes.filter((outcome) => outcome.succeeded).length, target.calls.length]).toEqual([150, 150]);
  });
});

describe("errors", () => {
  test("a refused connection, for each call of a herd", async () => {
    const target = await startTarget();
    await target.close();
    const { perform } = setUp();
    const outcomes = await Promise.all(times(100, () => perform({ url: target.url })));
    expect(outcomes.map(({ reason }) => reason)).toEqual(
      Array(100).fill(`The connection to ${target.host} was refused.`),
    );
  });

  test.each([
    ["http", "SSH-2.0\r\n", "is not valid HTTP"],
    ["http", "HTTP/1.1 200 OK\r\ncontent-length: 9\r\n\r\nhalf", "closed before the whole answer came"],
    ["https", "HTTP/1.1 400 Bad Request\r\n\r\n", "does not speak TLS"],
  ])("%s answered with %j", async (scheme, answer, words) => {
    const { host } = await listen(createServer((socket) => socket.once("data", () => socket.end(answer))));
    expect((await setUp().perform({ url: `${scheme}://${host}` })).reason).toContain(words);
  });

  test("a name that is not found", () => {
    const error = Object.assign(new Error("getaddrinfo ENOTFOUND"), { code: "ENOTFOUND", hostname: "erp.test" });
    expect(explainNetworkError(error, "https://erp.test", false)).toBe("The name of erp.test was not found in DNS.");
  });
});

describe("TLS", () => {
  test.each(["directly", "through a proxy", "round a proxy"])("HTTP/2 is declined %s", async (way) => {
    const certificate = createCertificate();
    const tellVersion = (request, response) => response.end(request.httpVersion);
    const { host } = await listen(createSecureServer({ ...certificate, allowHTTP1: true }, tellVersion));
    const proxied = { HTTPS_PROXY: (await startProxy()).host, NO_PROXY: way === "round a proxy" ? host : "" };
    const { perform } = setUp({ environment: way === "directly" ? {} : proxied });
    expect(await perform({ url: `https://${host}`, ca: certificate.cert })).toMatchObject({ output: "1.1" });
  });

  test("a private authority is trusted only by the job that names it", async () => {
    const certificate = createCertificate();
    const { url } = await startTarget(undefined, certificate);
    const { perform } = setUp();
    expect(await perform({ url, ca: "{{ vars.CA }}" }, { vars: { CA: certificate.cert } })).toMatchObject({
      succeeded: true,
    });
    expect((await perform({ url })).reason).toContain("not from a trusted authority");
  });

  test.each([
    [{ address: [127, 0, 0, 2] }, "is for another name"],
    [{ until: "20010101000000Z" }, "has expired"],
  ])("%j", async (flaw, words) => {
    const certificate = createCertificate(flaw);
    const { url } = await startTarget(undefined, certificate);
    expect((await setUp().perform({ url, ca: certificate.cert })).reason).toContain(words);
  });
});

describe("proxies", () => {
  test.each(["HTTP_PROXY", "http_proxy"])("%s as a bare HOST:PORT", async (name) => {
    const [proxy, target] = await Promise.all([startProxy(), startTarget()]);
    const { perform } = setUp({ environment: { [name]: proxy.host } });
    expect(await perform({ method: "POST", url: `${target.url}/x`, body: "data" })).toMatchObject({ succeeded: true });
    expect(proxy.seen).toEqual([`POST ${target.url}/x`]);
    expect(target.calls).toMatchObject([{ body: "data", headers: { host: target.host, "idempotency-key": "run-1" } }]);
  });

  test("HTTPS_PROXY tunnels, with its login and the job's authority", async () => {
    const certificate = createCertificate();
    const [proxy, target] = await Promise.all([startProxy("me:p@ss"), startTarget(undefined, certificate)]);
    const { perform } = setUp({ environment: { HTTPS_PROXY: `http://me:p%40ss@${proxy.host}` } });
    for (const _ of [1, 2])
      expect(await perform({ url: target.url, ca: certificate.cert })).toMatchObject({ succeeded: true });
    expect(proxy.seen).toEqual([`CONNECT ${target.host}`]);
    expect(target.calls[0].headers).not.toHaveProperty("proxy-authorization");
  });

  test("NO_PROXY goes round it", async () => {
    const [proxy, direct, proxied] = await Promise.all([startProxy(), startTarget(), startTarget()]);
    const { perform } = setUp({ environment: { HTTP_PROXY: proxy.host, NO_PROXY: `.erp.test, ${direct.host}` } });
    for (const { url } of [direct, proxied]) expect(await perform({ url })).toMatchObject({ succeeded: true });
    expect(proxy.seen).toEqual([`GET ${proxied.url}/`]);
  });

  test.each(["localhost", ".localhost", "*.localhost"])("NO_PROXY=%s covers the domain itself", async (NO_PROXY) => {
    const [proxy, target] = await Promise.all([startProxy(), startTarget()]);
    const { perform } = setUp({ environment: { HTTP_PROXY: proxy.host, NO_PROXY } });
    await perform({ url: target.url.replace("127.0.0.1", "localhost") });
    expect([proxy.seen.length, target.calls.length]).toEqual([0, 1]);
  });

  test("a herd passes through, each call once", async () => {
    const [proxy, target] = await Promise.all([startProxy(), startTarget()]);
    const { perform } = setUp({ environment: { HTTP_PROXY: proxy.host } });
    const outcomes = await Promise.all(times(200, () => perform({ url: target.url })));
    expect([outcomes.filter((outcome) => outcome.succeeded).length, target.calls.length]).toEqual([200, 200]);
  });

  test.each(["http", "https"])("a proxy that refuses %s, or is down, is named as the cause", async (scheme) => {
    const [proxy, target] = await Promise.all([startProxy("me:secret"), startTarget()]);
    const { perform } = setUp({ environment: { HTTP_PROXY: proxy.host } });
    const action = { url: `${scheme}://${target.host}` };
    expect((await perform(action)).reason).toBe("The proxy answered 407 and did not pass the call on.");
    await proxy.close();
    expect((await perform(action)).reason).toBe(`The connection to the proxy ${proxy.host} was refused.`);
  });

  test("an unreadable proxy is refused at the start", () => {
    expect(() => setUp({ environment: { HTTPS_PROXY: "not a proxy" } })).toThrow("HTTPS_PROXY does not name a proxy");
  });
});
