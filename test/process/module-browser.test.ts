import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { processTable } from "../../packages/actions/src/command/process-table.ts";
import { startBelfry } from "../support/belfry-process.ts";
import { endOfRun, eventually } from "../support/runs.ts";
import { tracedChromium } from "../support/traced-chromium.ts";
import { startWitness } from "../support/witness.ts";

const VISITS = `
export async function visit(ctx, url) {
  const opening = ctx.page();
  await fetch(url + "/asked");
  const page = await opening;
  await page.goto(url + "/page");
  return page.innerText("body");
}
export async function pid(ctx) {
  await ctx.page();
  return process.pid;
}
export async function restart(ctx) {
  const first = await ctx.page();
  await ctx.restartBrowser();
  return [first.isClosed(), await (await ctx.page()).evaluate("1 + 1")];
}`;

const modules = mkdtempSync(join(tmpdir(), "belfry-modules-"));
const chromium = await tracedChromium();
const heldPages = new Map();
const site = await startWitness(({ path }, response) => {
  if (path.endsWith("/page")) heldPages.set(path.split("/")[1], () => response.end("Done"));
  else response.end();
});
let belfry;

beforeAll(async () => {
  cpSync(new URL("../../examples/modules/shop", import.meta.url), join(modules, "shop"), { recursive: true });
  writeFileSync(join(modules, "visits.js"), VISITS);
  belfry = await startBelfry({ args: ["--modules", modules], env: { PATH: `${chromium.folder}:${process.env.PATH}` } });
});

afterAll(async () => {
  await belfry.dispose();
  await site.close();
  chromium.remove();
  rmSync(modules, { recursive: true });
});

const order = async (params = {}) =>
  endOfRun(belfry, (await belfry.api("POST", "/api/jobs/shop.order/run", { params })).id);
const filesOf = async ({ id }) =>
  (await belfry.api("GET", `/api/runs/${id}/attachments`)).items.map(({ name }) => name);
const endOf = (pid) => eventually(`the end of process ${pid}`, async () => !processTable.find(pid));

async function start(name, action) {
  await belfry.api("PUT", `/api/jobs/${name}`, { action: { type: "module", ...action } });
  return (await belfry.api("POST", `/api/jobs/${name}/run`)).id;
}

/** A run whose page stays open until the site answers. Resolves once it has asked for the page. */
async function visit(name) {
  const id = await start(name, { module: "visits", method: "visit", args: [`${site.url}/${name}`] });
  const reached = (step) => site.waitForCalls(1, ({ path }) => path === `/${name}/${step}`);
  await reached("asked");
  const answer = () => reached("page").then(() => heldPages.get(name)());
  const finish = async () => {
    await answer();
    expect(await endOfRun(belfry, id)).toMatchObject({ status: "succeeded", output: "Done" });
  };
  return { id, opened: () => reached("page"), answer, finish };
}

test("the example fills in its form, and again after the browser was killed", async () => {
  const first = await order();
  expect(first).toMatchObject({ status: "succeeded", output: { answer: "Ordered 2 × Bell rope." } });
  expect(await filesOf(first)).toEqual(["receipt.png"]);
  expect((await belfry.request("GET", `/api/runs/${first.id}/log`)).body).not.toContain("behind");
  expect(chromium.environment()).not.toContain(belfry.token);

  process.kill(chromium.pid(), "SIGKILL");
  expect((await order({ item: "Clapper", quantity: 7 })).output).toEqual({ answer: "Ordered 7 × Clapper." });
});

test("a page does not cost a run its warm process", async () => {
  const pid = async () => (await endOfRun(belfry, await start("pid", { module: "visits", method: "pid" }))).output;
  const first = await pid();
  expect(first).toBeGreaterThan(0);
  expect(await pid()).toBe(first);
});

test("a failed run keeps a screenshot", async () => {
  const run = await order({ quantity: 11 });
  expect(run).toMatchObject({ status: "failed", reason: expect.stringContaining("Only 10 are in stock.") });
  const { headers, body } = await belfry.request("GET", `/api/runs/${run.id}/attachments/failure.png`);
  expect([headers.get("content-type"), body.slice(1, 4)]).toEqual(["image/png", "PNG"]);
});

test("a run that is stopped while its page hangs keeps a screenshot too", async () => {
  const { id, opened } = await visit("hanging");
  await opened();
  await belfry.api("POST", `/api/runs/${id}/cancel`);
  expect((await endOfRun(belfry, id)).status).toBe("cancelled");
  expect(await filesOf({ id })).toEqual(["failure.png"]);
});

test("the built-in restart waits for open pages, and later pages get the new browser", async () => {
  const before = await visit("before");
  await before.opened();
  const old = chromium.pid();
  const restart = await start("restart", { module: "belfry", method: "restartBrowser" });
  const after = await visit("after");
  expect((await belfry.api("GET", `/api/runs/${restart}`)).status).toBe("running");
  await before.finish();
  await after.opened();
  expect(processTable.find(old)).toBeUndefined();
  await after.finish();
  expect((await endOfRun(belfry, restart)).status).toBe("succeeded");
});

test("a run can restart the browser while it has a page itself", async () => {
  const old = chromium.pid();
  const run = await endOfRun(belfry, await start("own-restart", { module: "visits", method: "restart" }));
  expect(run).toMatchObject({ status: "succeeded", output: [true, 2] });
  expect(chromium.pid()).not.toBe(old);
});

test("a run waits while the most pages are open", async () => {
  await belfry.api("PATCH", "/api/settings", { browserMaxPages: 1 });
  const first = await visit("first");
  await first.opened();
  const second = await visit("second");
  const log = async () => (await belfry.request("GET", `/api/runs/${second.id}/log`)).body;
  await eventually("the wait", async () => (await log()).includes("Waiting for the browser"));
  expect(heldPages.has("second")).toBe(false);
  await first.finish();
  await second.finish();
});

test("a stopping server lets a page finish, and a killed one leaves no browser behind", async () => {
  const last = await visit("last");
  await last.opened();
  const stopped = belfry.process.stop("SIGINT");
  await belfry.process.waitForOutput(/last/);
  await last.answer();
  expect((await stopped).code).toBe(0);
  await endOf(chromium.pid());
  await belfry.start();
  expect(await endOfRun(belfry, last.id)).toMatchObject({ status: "succeeded", output: "Done" });

  expect((await order()).status).toBe("succeeded");
  await belfry.kill();
  await Promise.all([endOf(chromium.pid()), endOf(chromium.hostPid())]);
});
