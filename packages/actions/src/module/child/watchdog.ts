// A thread of the worker, so that it goes on while a method spins or blocks.
import { writeSync } from "node:fs";
import { Socket } from "node:net";
import { setTimeout as pause } from "node:timers/promises";
import { workerData } from "node:worker_threads";
import { type LastWords, WATCHDOG_FD } from "../protocol.ts";
import { killFamily } from "./family.ts";

const MEASURE_EVERY_MS = 50;
/** A thread that waits inside a system call cannot be asked. */
const STACK_WITHIN_MS = 500;

/** The inspector interrupts running code, so an error made at that moment has the code's frames below it. */
async function stackOfMainThread(): Promise<string> {
  const session = new (await import("node:inspector/promises")).Session();
  session.connectToMainThread();
  const { result } = await session.post("Runtime.evaluate", { expression: "new Error().stack" });
  return String(result.value).replace(/^.*\n?/, "");
}

async function end(isOutOfMemory: boolean): Promise<void> {
  clearInterval(measuring);
  try {
    const stack = await Promise.race([stackOfMainThread().catch(() => ""), pause(STACK_WITHIN_MS, "")]);
    writeSync(WATCHDOG_FD, `${JSON.stringify({ isOutOfMemory, stack } satisfies LastWords)}\n`);
  } finally {
    killFamily();
  }
}

const measuring = setInterval(() => {
  if (process.memoryUsage.rss() > workerData.mostBytes) void end(true);
}, MEASURE_EVERY_MS);

// The line closes when the server ends, however it does.
new Socket({ fd: WATCHDOG_FD })
  .once("data", () => end(false))
  .on("error", killFamily)
  .on("end", killFamily);
