import { text } from "node:stream/consumers";
import type { WebSocketRoute } from "playwright-core";
import { expect, onTestFinished } from "vitest";
import { endOfRun, eventually } from "../support/runs.ts";
import { startWitness } from "../support/witness.ts";
import { commandJob, countDrawn, field, inspector, jobRow, logLines, press, soon, test, textOf } from "./dashboard.ts";

const numbered = (first: number, last: number) =>
  Array.from({ length: last - first + 1 }, (_, index) => `line ${first + index}`);

test("a late joiner who loses the connection gets each line once", async ({ page, belfry, echo }) => {
  const { id } = await belfry.api("POST", "/api/jobs/echo/run");
  const printed = (line: string) =>
    eventually(line, async () => (await belfry.api("GET", `/api/runs/${id}/log`)).includes(line));
  echo.say(...numbered(1, 3));
  await printed("line 3");

  let wire: WebSocketRoute | undefined;
  let mended = Promise.resolve();
  await page.routeWebSocket(/socket\.io/, async (route) => {
    await mended;
    wire = route.connectToServer();
  });
  await page.goto(`/runs/${id}`);
  await logLines(page).toEqual(numbered(1, 3));

  let mend = () => {};
  mended = new Promise((resolve) => {
    mend = resolve;
  });
  await wire?.close();
  await textOf(field(page, "Connection")).toBe("Reconnecting");
  echo.say(...numbered(4, 6));
  await printed("line 6");
  mend();

  await textOf(field(page, "Connection")).toBe("Live");
  echo.say("line 7");
  await logLines(page).toEqual(numbered(1, 7));
  await press(page, "Cancel");
  await press(page, "Stop the run");
  await textOf(page.getByRole("main").locator("header")).toContain("Cancelled");
});

test("markup stays text; colours, stderr and an unfinished line are shown", async ({ page, belfry }) => {
  const markup = '<img src=x onerror="alert(1)"><b>bold</b> &amp;';
  const script = String.raw`echo '${markup}'; printf '\033[31mred\033[0m\n'; echo oops >&2; printf '10%%\r50%%'; sleep 600`;
  await belfry.api("PUT", "/api/jobs/paint", commandJob("paint", script));
  await press(jobRow(page, "paint"), "Run now");

  await textOf(page.locator(".log-row.unfinished")).toBe("50%");
  await textOf(page.locator(".log-row.stderr .log-text")).toBe("oops");
  await logLines(page).toContain(markup);
  expect(await page.getByRole("log").locator("img, b").count()).toBe(0);
  expect(await page.getByRole("log").getByText("red", { exact: true }).getAttribute("style")).toContain("--ansi-red");
});

test("the log follows until the reader scrolls up, and can be searched and downloaded", async ({ page, echo }) => {
  await press(jobRow(page, "echo"), "Run now");
  echo.say(...numbered(1, 500));
  await logLines(page).toContain("line 500");

  await page.getByRole("log").hover();
  await page.mouse.wheel(0, -20_000);
  await logLines(page).toContain("line 1");
  echo.say(...numbered(501, 1000));
  await soon(() => page.getByRole("log").evaluate((log) => log.scrollHeight)).toBeGreaterThan(1000 * 20);
  expect(await page.getByRole("log").evaluate((log) => log.scrollTop)).toBe(0);
  await press(page, "Follow");
  await logLines(page).toContain("line 1000");

  await field(page, "Search the log").fill("LINE 25");
  await textOf(page.locator(".found .log-text")).toBe("line 25");
  await field(page, "Search the log").press("Enter");
  await textOf(page.locator(".found .log-text")).toBe("line 250");
  await textOf(inspector(page)).toContain("2 of 11");

  const [download] = await Promise.all([page.waitForEvent("download"), field(page, "Download the log").click()]);
  expect(await text(await download.createReadStream())).toContain(numbered(1, 1000).join("\n"));
});

test("a long log is held as the server kept it, draws few rows, and marks the cut", async ({ page, belfry }) => {
  await belfry.api("PUT", "/api/jobs/flood", commandJob("flood", "seq 1000000"));
  const { id } = await belfry.api("POST", "/api/jobs/flood/run");
  await endOfRun(belfry, id);
  const kept = (await belfry.api<string>("GET", `/api/runs/${id}/log`)).match(/^\d+$/gm) ?? [];
  const headEnd = kept.findIndex((line, index) => Number(line) !== index + 1);
  await page.goto(`/runs/${id}`);
  await logLines(page).toContain("1000000");
  expect(await page.locator(".log-row").count()).toBeLessThan(150);

  await page.getByRole("log").evaluate((log, line) => log.scrollTo(0, line * 20), headEnd - 10);
  await textOf(page.locator(".log-cut")).toContain(`Lines ${headEnd + 1} to ${Number(kept[headEnd]) - 1} are left out`);
});

test("a long log is not drawn for each of the pages that it is opened with", async ({ page, belfry }) => {
  await belfry.api("PUT", "/api/jobs/long", commandJob("long", "seq -f '%060.0f' 100000"));
  const { id } = await belfry.api("POST", "/api/jobs/long/run");
  await endOfRun(belfry, id);
  const drawn = await countDrawn(page, ".log-row");
  await page.goto(`/runs/${id}`);
  await logLines(page).toContain("100000".padStart(60, "0"));
  expect(await drawn()).toBeLessThan(5 * (await page.locator(".log-row").count()));
});

test("a debug run logs the request, without its secret", async ({ page, belfry }) => {
  const witness = await startWitness();
  onTestFinished(() => witness.close());
  await belfry.api("PUT", "/api/secrets/KEY", { value: "open-sesame" });
  await belfry.api("PUT", "/api/jobs/call", {
    action: { type: "http", url: witness.url, headers: { "x-shop": "north", "x-key": "{{ secrets.KEY }}" } },
  });
  await page.goto("/?job=call");
  await press(page, "Run with…");
  await field(page, "Debug").check();
  await press(page, "Run");
  await textOf(inspector(page).locator("header")).toContain("Succeeded");
  await textOf(page.getByRole("log")).toMatch(/x-shop: north.*200/s);
  expect(await page.getByRole("log").innerText()).not.toContain("open-sesame");
});
