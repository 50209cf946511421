// A worker: it serves one version of one module, one task at a time.
import { AsyncLocalStorage } from "node:async_hooks";
import { Socket } from "node:net";
import { dirname } from "node:path";
import { Worker } from "node:worker_threads";
import type { Order, Task } from "../protocol.ts";
import { type Exports, loadExports } from "./exports.ts";
import { killFamily, noticeSpawns } from "./family.ts";
import { captureOutput, note, report } from "./reports.ts";
import { failureOf, RunningTask } from "./running-task.ts";

const [allowedBytes = 0, mostAttachmentBytes = 0] = process.argv.splice(2).map(Number);
/** What the watchdog's own thread adds. */
const WATCHDOG_BYTES = 16 * 1024 * 1024;
const ownBytes = process.memoryUsage.rss() + WATCHDOG_BYTES;
new Worker(new URL("module-watchdog.js", import.meta.url), { workerData: { mostBytes: ownBytes + allowedBytes } })
  .on("error", crash)
  .unref();

const owners = new AsyncLocalStorage<RunningTask>();
const hasLivingProcesses = noticeSpawns();
let exports: Promise<Exports> | undefined;
let current: RunningTask | undefined;
let isSpoiled = false;

/** Whether the code that is executing was set off by a run that has ended. */
const isStray = () => (owners.getStore() ?? current) !== current;

function crash(error: unknown): void {
  if (!current) killFamily();
  else if (isStray()) isSpoiled = true;
  else current.crash(error);
}

/** A pool's idle connection outlives the run that opened it. What arrives on it later answers the present run. */
function handConnectionsOn(): void {
  const { emit } = Socket.prototype;
  Socket.prototype.emit = function (...event: unknown[]): boolean {
    // Not `run`, which would be undone before an error from a listener is judged.
    if (current && isStray()) owners.enterWith(current);
    return Reflect.apply(emit, this, event);
  };
}

/** An earlier run may have left the folder, or a deployment replaced it. */
function enter(folder: string): void {
  try {
    process.chdir(folder);
  } catch {
    note(`The folder ${folder} cannot be entered, so relative paths will not work.`);
  }
}

async function perform(task: Task): Promise<void> {
  enter(dirname(task.version.entry));
  exports ??= loadExports(task.version);
  const own = owners.run.bind(owners);
  current = new RunningTask(task, { exports, mostAttachmentBytes, hasLivingProcesses, own });
  const ending = await current.ending;
  current = undefined;
  // What one run left on the heap must not use up the memory of the next.
  const isBloated = process.memoryUsage.rss() - ownBytes > allowedBytes / 2;
  report({ type: "ended", ending: { ...ending, isReusable: ending.isReusable && !isSpoiled && !isBloated } });
}

Error.stackTraceLimit = 30;
process.setSourceMapsEnabled(true);
captureOutput(() => !isStray());
handConnectionsOn();

process.exit = (code) => {
  const error = new Error(`It called process.exit(${code ?? ""}). Return or throw instead.`);
  if (current && !isStray()) report({ type: "ended", ending: { failure: failureOf(error), isReusable: false } });
  if (!current || !isStray()) killFamily();
  isSpoiled = true;
  throw error;
};
process.on("uncaughtException", crash);
process.on("unhandledRejection", crash);
process.on("disconnect", killFamily);
process.on("message", (order: Order) => {
  if (order.type === "task") void perform(order);
  else if (order.type === "abort") current?.context?.abort(order.reason);
  else current?.context?.take(order);
});
