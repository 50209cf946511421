import { execFileSync } from "node:child_process";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { DAY, MINUTE, SECOND } from "@belfry/model";
import { io } from "socket.io-client";
import { describe, expect, onTestFinished, test } from "vitest";
import { MOST_FOLLOWS } from "../src/live/logs.ts";
import { command, TOKEN, testApp } from "./test-app.ts";

const next = (socket, event) => new Promise((resolve) => socket.once(event, (...values) => resolve(values)));
const numbers = (from, to) => Array.from({ length: to - from + 1 }, (_, n) => String(from + n));

async function listening() {
  const belfry = await testApp();
  const url = await belfry.app.listen({ host: "127.0.0.1", port: 0 });

  function connect(options = { auth: { token: TOKEN } }) {
    const socket = io(url, { transports: ["websocket"], reconnection: false, forceNew: true, ...options });
    onTestFinished(() => void socket.close());
    return new Promise((resolve, reject) => socket.on("connect", () => resolve(socket)).on("connect_error", reject));
  }

  /** A place where a command waits until the test lets it go on. */
  function gate(name) {
    const pipe = join(belfry.folder, name);
    execFileSync("mkfifo", [pipe]);
    return { wait: `cat '${pipe}'`, open: () => writeFile(pipe, "") };
  }
  return { ...belfry, url, connect, gate };
}

/** Whatever the server sent before it answered this has arrived. */
async function roundTrip(socket) {
  socket.emit("followLog", { runId: "no-such-run", after: 0 });
  await next(socket, "logRefused");
}

/** Follows a log as the dashboard does, until a page satisfies `isEnough`. */
function follow(socket, runId, after, isEnough = (page, _lines) => page.ended) {
  const lines = [];
  return new Promise((resolve) => {
    socket.on("log", function receive(_runId, page, received) {
      for (const block of page.blocks) if (block.stream === "stdout") lines.push(...block.text.split("\n"));
      if (!isEnough(page, lines)) return received();
      socket.off("log", receive);
      resolve({ lines, page, received });
    });
    if (after !== undefined) socket.emit("followLog", { runId, after });
  });
}

describe.each(["websocket", "polling"])("connecting by %s", (transport) => {
  test("needs a token or a session", async () => {
    const { connect, sessionCookie } = await listening();
    const using = (options) => connect({ transports: [transport], ...options });
    await expect(using({})).rejects.toThrow("not signed in");
    await expect(using({ auth: { token: "wrong" } })).rejects.toThrow("not signed in");
    await expect(using({ auth: { token: { length: 1 } } })).rejects.toThrow("not signed in");
    for (const extraHeaders of [{ authorization: `Bearer ${TOKEN}` }, { cookie: await sessionCookie() }]) {
      expect((await using({ extraHeaders })).connected).toBe(true);
    }
  });

  test("is refused to a page on another port", async () => {
    const { connect, sessionCookie, url } = await listening();
    const cookie = await sessionCookie();
    const from = (origin) => connect({ transports: [transport], extraHeaders: { cookie, origin } });
    await expect(from("http://127.0.0.1:1")).rejects.toThrow(/error/);
    expect((await from(url)).connected).toBe(true);
  });
});

test("a socket ends with its session, by logging out or by age", async () => {
  const { app, clock, connect, sessionCookie } = await listening();
  const [cookie, otherCookie] = [await sessionCookie(), await sessionCookie()];
  const leaving = await connect({ extraHeaders: { cookie } });
  const staying = await connect({ extraHeaders: { cookie: otherCookie } });
  await Promise.all([
    next(leaving, "disconnect"),
    app.inject({ method: "POST", url: "/api/logout", headers: { cookie } }),
  ]);
  await roundTrip(staying);
  clock.jump(31 * DAY);
  clock.block(10 * MINUTE);
  const [[reason]] = await Promise.all([next(staying, "disconnect"), clock.advance(0)]);
  expect(reason).toBe("io server disconnect");
});

test("a server that closes leaves its viewers free to reconnect", async () => {
  const { app, connect } = await listening();
  const socket = await connect();
  const [[reason]] = await Promise.all([next(socket, "disconnect"), app.close()]);
  expect(reason).toMatch(/^transport (close|error)$/);
});

describe("changes", () => {
  async function watching() {
    const belfry = await listening();
    const socket = await belfry.connect();
    const changes = [];
    socket.on("changed", (change) => changes.push(change));
    const jobsToldOf = () => roundTrip(socket).then(() => changes.splice(0).map(({ jobs }) => jobs));
    return { ...belfry, jobsToldOf };
  }

  test("come at once, and then gathered", async () => {
    const { api, clock, jobsToldOf } = await watching();
    for (const name of ["a", "b", "c"]) await api("PUT", `/api/jobs/${name}`, command("true"));
    await api("POST", "/api/jobs/b/pause");
    expect(await jobsToldOf()).toEqual([["a"]]);
    await clock.advance(100);
    expect(await jobsToldOf()).toEqual([["b", "c"]]);
    await clock.advance(SECOND);
    expect(await jobsToldOf()).toEqual([]);
  });

  test("come as many in a burst, and then less often", async () => {
    const { api, clock, jobsToldOf } = await watching();
    await api("POST", "/api/apply", { jobs: numbers(1, 500).map((name) => ({ name, ...command("true") })) });
    await api("POST", "/api/jobs/1/pause");
    await clock.advance(900);
    expect(await jobsToldOf()).toEqual(["many"]);
    await clock.advance(100);
    expect(await jobsToldOf()).toEqual([["1"]]);
  });

  test("wait out the first second of a herd", async () => {
    const { api, clock, jobsToldOf } = await watching();
    await api("PUT", "/api/jobs/herd", { action: { type: "approval" }, matrix: { n: numbers(1, 200) } });
    await clock.advance(SECOND);
    await jobsToldOf();
    await api("POST", "/api/jobs/herd/run");
    await clock.advance(900);
    expect(await jobsToldOf()).toEqual([]);
    await clock.advance(100);
    expect(await jobsToldOf()).toEqual([["herd"]]);
  });
});

test("nothing piles up for a viewer who has stopped reading, and it catches up afterwards", async () => {
  const { api, clock, connect, runCommand, finished } = await listening();
  const runId = await runCommand("big", "seq 200000");
  await finished(runId);
  const socket = await connect();
  const [pages, changes] = [[], []];
  socket.on("log", (_runId, page) => pages.push(page.lastLine)).on("changed", ({ jobs }) => changes.push(jobs));

  const wire = socket.io.engine.transport.ws;
  wire.pause();
  // Each asks for the first page anew, until the network's own buffers are full.
  const requests = 300;
  for (let n = 0; n < requests; n++) {
    socket.emit("followLog", { runId, after: 0 });
    await clock.advance(0);
  }
  for (const name of ["a", "b", "c"]) {
    await api("PUT", `/api/jobs/${name}`, command("true"));
    await clock.advance(SECOND);
  }
  wire.resume();
  await next(socket, "changed");
  await roundTrip(socket);
  expect(changes).toEqual([["a", "b", "c"]]);
  expect(pages.length).toBeLessThan(requests / 2);
});

describe("a log", () => {
  test("reaches a late joiner and a viewer who reconnects, each line once", async () => {
    const { connect, gate, runCommand, finished } = await listening();
    const pause = gate("pause");
    const id = await runCommand("a", `seq 1 5; ${pause.wait}; seq 6 150000`);
    const first = await connect();
    const early = await follow(first, id, 0, (_page, lines) => lines.length === 5);
    expect(early.page.ended).toBe(false);
    first.close();
    await pause.open();
    const [resumed, late] = await Promise.all([
      follow(await connect(), id, early.page.lastLine),
      follow(await connect(), id, 0),
    ]);
    await finished(id);
    const afterwards = await follow(await connect(), id, 0);
    const all = numbers(1, 150_000).join();
    expect(
      [[...early.lines, ...resumed.lines], late.lines, afterwards.lines].map((lines) => lines.join() === all),
    ).toEqual([true, true, true]);
  });

  test("shows a line that is still being written", async () => {
    const { connect, gate, runCommand } = await listening();
    const [half, whole] = [gate("half"), gate("whole")];
    const id = await runCommand("a", `printf '1 of 2'; ${half.wait}; printf '\\r2 of 2'; ${whole.wait}; echo`);
    const socket = await connect();
    (await follow(socket, id, 0, (page) => page.unfinished === "1 of 2")).received();
    const [second] = await Promise.all([
      follow(socket, id, undefined, (page) => page.unfinished === "2 of 2"),
      half.open(),
    ]);
    second.received();
    const [{ lines }] = await Promise.all([follow(socket, id, undefined), whole.open()]);
    expect(lines).toEqual(["2 of 2"]);
  });

  test("is sent one page at a time to a viewer who never acknowledges, and the run does not wait", async () => {
    const { connect, runCommand, finished } = await listening();
    const socket = await connect();
    const pages = [];
    socket.on("log", (_runId, page) => pages.push(page));
    const runId = await runCommand("a", "seq 500000");
    socket.emit("followLog", { runId, after: 0 });
    await next(socket, "log");
    expect(await finished(runId)).toMatchObject({ status: "succeeded" });
    await roundTrip(socket);
    expect(pages).toHaveLength(1);
  });

  test("stops when it is unfollowed", async () => {
    const { connect, gate, runCommand, finished } = await listening();
    const pause = gate("pause");
    const id = await runCommand("a", `echo one; ${pause.wait}; echo two`);
    const socket = await connect();
    const { received } = await follow(socket, id, 0, (_page, lines) => lines.length > 0);
    const later = [];
    socket.emit("unfollowLog", id).on("log", (_runId, page) => later.push(page));
    received();
    await roundTrip(socket);
    await pause.open();
    await finished(id);
    await roundTrip(socket);
    expect(later).toEqual([]);
  });

  test("is refused for an unknown run, a malformed request and one follow too many", async () => {
    const { api, connect } = await listening();
    const socket = await connect();
    const refusalOf = (request) => next(socket.emit("followLog", request), "logRefused");
    expect(await refusalOf({ runId: "absent", after: 0 })).toEqual(["absent", expect.stringContaining("absent")]);
    expect(await refusalOf({ runId: "x", after: -1 })).toEqual(["x", expect.stringContaining("after")]);
    expect(await refusalOf(null)).toEqual(["", expect.stringContaining("an object")]);

    await api("POST", "/api/queues/default/pause");
    await api("PUT", "/api/jobs/a", command("true", { matrix: { n: numbers(0, MOST_FOLLOWS) } }));
    const [extra, ...allowed] = (await api("POST", "/api/jobs/a/run")).runs;
    for (const runId of [...allowed, ...allowed]) socket.emit("followLog", { runId, after: 0 });
    expect(await refusalOf({ runId: extra, after: 0 })).toEqual([extra, expect.stringContaining("16 logs at once")]);
  });
});

test("the feed carries the server's events, runs' lines and their endings, from the level asked for", async () => {
  const { connect, runCommand, finished, clock, journal } = await listening();
  const [all, grave] = [await connect(), await connect()];
  const texts = new Map([all, grave].map((socket) => [socket, []]));
  for (const [socket, level] of [
    [all, "info"],
    [grave, "warn"],
  ]) {
    socket.on("feed", (entries) => texts.get(socket).push(...entries.map((entry) => `${entry.level} ${entry.text}`)));
    socket.emit("followFeed", { level });
    await next(socket, "feed");
  }
  await finished(await runCommand("talker", "seq 1 500; exit 3"));
  const news = Promise.all([next(all, "feed"), next(grave, "feed")]);
  await clock.advance(SECOND);
  const [[entries, isThinned]] = await news;

  expect([entries.length < 60, isThinned, entries.at(-1).run.job]).toEqual([true, true, "talker"]);
  expect(texts.get(all)).toContain("info 500");
  expect(texts.get(grave)).toEqual([expect.stringMatching(/^error Failed: .*3/)]);

  journal.error("The disk is full.");
  await clock.advance(SECOND);
  await roundTrip(grave);
  expect(texts.get(grave).slice(1)).toEqual(["error The disk is full."]);
});
