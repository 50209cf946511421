import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { withDefaultSettings } from "@belfry/model";
import * as fc from "fast-check";
import { afterAll, expect, onTestFinished, test, vi } from "vitest";
import { eventually } from "../../../test/support/runs.ts";
import { tracedChromium } from "../../../test/support/traced-chromium.ts";
import { processTable } from "../src/command/process-table.ts";
import { openPages } from "../src/module/browser/run-pages.ts";
import { createSharedBrowser } from "../src/module/browser/shared-browser.ts";
import { Turns } from "../src/module/browser/turns.ts";
import { answering, listen, startTarget } from "./servers.ts";

const timers = new Set<() => void>();
const clock = {
  now: () => 0,
  elapsed: () => 0,
  after(_delayMs, callback) {
    timers.add(callback);
    return () => void timers.delete(callback);
  },
};
const never = new AbortController().signal;
const chromium = await tracedChromium();
const environment = {
  PATH: `${chromium.folder}:${process.env.PATH}`,
  HOME: chromium.folder,
  XAUTHORITY: "/some/cookies",
  BELFRY_ADMIN_TOKEN: "not-for-the-browser",
  CLOUD_KEY: "not-for-the-browser",
};
const shared = createSharedBrowser({ clock, environment });
afterAll(() => shared.close().then(chromium.remove));

async function lease(settings = {}, signal = never) {
  const lease = await shared.lease(withDefaultSettings(settings), signal);
  onTestFinished(lease.release);
  return lease;
}

async function open(settings = {}) {
  const { access, release } = await lease(settings);
  const pages = await openPages(access);
  onTestFinished(pages.close);
  return { ...pages, access, release, page: await pages.newPage() };
}

const html = (body) => answering(200, { "content-type": "text/html" }, body);
const endOf = (pid) => eventually(`the end of process ${pid}`, async () => !processTable.find(pid));

test("runs share a browser from PATH, but no cookies and none of the server's keys", async () => {
  const site = await startTarget(answering(200, { "set-cookie": "user=first" }, "Hello"));
  const [first, second] = await Promise.all([open(), open()]);
  await first.page.goto(site.url);
  await second.page.goto(`${site.url}/second`);
  await (await first.newPage()).goto(`${site.url}/first`);

  const cookieAt = (url) => site.calls.find((call) => call.url === url).headers.cookie;
  expect([cookieAt("/first"), cookieAt("/second")]).toEqual(["user=first", undefined]);
  expect(first.access.endpoint).toBe(second.access.endpoint);
  expect(first.access.endpoint).toMatch(/^ws:\/\/127\.0\.0\.1:\d+\/[0-9a-f]{32}$/);
  expect(chromium.environment()).toContain("XAUTHORITY=/some/cookies");
  expect(chromium.environment()).not.toContain("not-for-the-browser");
});

test.each([
  ["eager", '<img src="/stalled">', "interactive"],
  ["none", '<script src="/stalled"></script>', "loading"],
  ["normal", '<img src="/image">', "complete"],
])("with the page load %s, navigation ends when the strategy says", async (browserPageLoad, body, readyState) => {
  const site = await startTarget((request, response) => request.url === "/stalled" || html(body)(request, response));
  const { page } = await open({ browserPageLoad });
  await page.goto(site.url);
  expect(await page.evaluate("document.readyState")).toBe(readyState);
  await page.reload();
  expect(await page.evaluate("document.readyState")).toBe(readyState);
});

test("screenshots show the open pages, also one that waits for a font", async () => {
  const site = await startTarget((request, response) => {
    if (request.url === "/")
      html("<style>@font-face{font-family:x;src:url(/stalled)} *{font-family:x}</style>Slow")(request, response);
  });
  const { page, newPage, screenshots, close } = await open();
  await page.setViewportSize({ width: 400, height: 300 });
  await (await newPage()).close();
  await (await newPage()).goto(site.url, { waitUntil: "domcontentloaded" });

  const shots = (await screenshots()).map(({ name, content }) => [name, Buffer.from(content).readUInt32BE(16)]);
  expect(shots).toEqual([
    ["failure.png", 1280],
    ["failure-2.png", 400],
  ]);
  await close();
  expect(await screenshots()).toEqual([]);
});

test("the pages of a process that is killed are closed", async () => {
  const site = await startTarget((request, response) => {
    if (request.url === "/stalled") response.on("close", () => hungUp());
    else html('<img src="/stalled">')(request, response);
  });
  let hungUp: () => void;
  const closed = new Promise<void>((resolve) => {
    hungUp = resolve;
  });
  const program = `require("playwright-core").chromium.connect(process.argv[1])
    .then((browser) => browser.newPage()).then((page) => page.goto(process.argv[2]))`;
  const { access } = await lease();
  const child = spawn(process.execPath, ["-e", program, access.endpoint, site.url]);
  await site.called(2);
  child.kill("SIGKILL");
  await Promise.all([closed, once(child, "exit")]);
  expect((await lease()).access).toEqual(access);
});

test("a run that gives up waiting, or a restart that does, leaves the line", async () => {
  const first = await lease({ browserMaxPages: 1 });
  const stop = new AbortController();
  const waiting = [lease({ browserMaxPages: 1 }, stop.signal), shared.restart(stop.signal)];
  const last = lease({ browserMaxPages: 1 });
  stop.abort(new Error("Cancelled"));
  await Promise.all(waiting.map((wait) => expect(wait).rejects.toThrow("Cancelled")));
  first.release();
  expect((await last).access).toEqual(first.access);
});

test("changed settings start another browser, once the open pages are done", async () => {
  const first = await open();
  const pid = chromium.pid();
  const second = lease({ browserPath: chromium.path });
  expect(await first.page.evaluate("1 + 1")).toBe(2);
  first.release();
  expect((await second).access.endpoint).not.toBe(first.access.endpoint);
  await endOf(pid);
});

test("a browser that hangs is replaced, and so is one whose host was killed", async () => {
  const settings = { browserPath: chromium.path };
  (await lease(settings)).release();
  const frozen = chromium.pid();
  process.kill(frozen, "SIGSTOP");
  const next = lease(settings);
  (await eventually("the wait for an answer", async () => [...timers][0]))();
  (await next).release();
  await endOf(frozen);

  const orphan = chromium.pid();
  process.kill(chromium.hostPid(), "SIGKILL");
  expect(await (await open(settings)).page.evaluate("1 + 1")).toBe(2);
  await endOf(orphan);
});

function browserWith(changes = {}) {
  const browser = createSharedBrowser({ clock, environment: { ...environment, ...changes } });
  onTestFinished(browser.close);
  return browser;
}

const broken = join(chromium.folder, "broken");
writeFileSync(broken, "#!/bin/sh\necho 'libnss3.so: cannot open shared object file' >&2\nexit 127\n", { mode: 0o755 });
const onLinux = (cases) => (process.platform === "linux" ? cases : []);

test.each([
  [{ browserType: "firefox" }, {}, /Playwright's own Firefox .* "npx playwright-core@\d+\.\d+\.\d+ install firefox"/],
  [{ browserPath: chromium.folder }, {}, /browserPath is ".*", which is not a program/],
  [{ browserPath: "broken" }, {}, /\/broken\) did not start: libnss3.so: cannot open shared object file\. Install/],
  ...onLinux([
    [{}, { PATH: "/nowhere" }, /none was found\. Install Chromium .*"apt install chromium".* browserPath\.$/],
    [{ browserHeadless: false }, {}, /no screen for its window.*DISPLAY.*browserHeadless/],
  ]),
])("a browser that cannot start with %j says why", async (settings, changes, reason) => {
  const browser = browserWith(changes);
  await expect(browser.lease(withDefaultSettings(settings), never)).rejects.toThrow(reason);
  // It would wait for ever if the failed lease had kept its place.
  await browser.restart();
});

test("the browser calls nobody of its own accord, even when it sees a form", async () => {
  let connections = 0;
  const proxy = await listen(createServer(() => connections++));
  const site = await startTarget(html('<form><input name="name"><input name="email"><button>Send</button></form>'));
  const browser = browserWith({ http_proxy: proxy.host, https_proxy: proxy.host });
  const pages = await openPages((await browser.lease(withDefaultSettings({}), never)).access);
  const page = await pages.newPage();
  await page.goto(site.url);
  await page.fill("[name=email]", "a@example.com");
  await page.click("button");
  await page.waitForURL(/email=/);
  expect(connections).toBe(0);
});

test.each(onLinux(["Linux"]))("where %s refuses the sandbox, the browser runs without it and says so", async () => {
  const browserPath = join(chromium.folder, "restricted");
  const script = `#!/bin/sh\nexec ${chromium.path} --disable-namespace-sandbox --disable-setuid-sandbox "$@"\n`;
  writeFileSync(browserPath, script, { mode: 0o755 });
  const getuid = vi.spyOn(process, "getuid").mockReturnValue(1000);
  onTestFinished(() => getuid.mockRestore());
  const notes = [];
  await browserWith().lease(withDefaultSettings({ browserPath }), never, (line) => notes.push(line));
  expect(notes).toEqual([expect.stringContaining("does not allow Chromium's sandbox")]);
});

test("closing ends a start in progress, and turns away those who wait", async () => {
  const browser = browserWith();
  const before = chromium.pid();
  const leases = [1, 2, 3].map(() => browser.lease(withDefaultSettings({ browserMaxPages: 1 }), never));
  const refused = leases.map((lease) => expect(lease).rejects.toThrow("Belfry is stopping"));
  await eventually("the start", async () => chromium.pid() !== before && chromium.pid() > 0);
  await browser.close();
  await Promise.all([...refused, endOf(chromium.pid())]);
});

test("turns are taken in order and within the limit, whoever leaves the line", async () => {
  const wishes = fc.array(fc.record({ places: fc.integer({ min: 1, max: 3 }), leaves: fc.boolean() }));
  const property = fc.property(wishes, async (wishes) => {
    const turns = new Turns();
    const leave = new AbortController();
    const served = [];
    let free = 0;
    const all = wishes.map(async ({ places, leaves }, index) => {
      const take = () => {
        if (free < places) return false;
        free -= places;
        served.push(index);
        return true;
      };
      await turns.wait(take, AbortSignal.any(leaves ? [leave.signal] : []));
      free += places;
      turns.advance();
    });
    leave.abort();
    free = 3;
    turns.advance();
    await Promise.allSettled(all);
    expect(served).toEqual(wishes.flatMap(({ leaves }, index) => (leaves ? [] : [index])));
    expect(free).toBe(3);
  });
  await fc.assert(property, { seed: 7 });
});
