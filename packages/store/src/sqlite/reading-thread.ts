import { once } from "node:events";
import { createRequire } from "node:module";
import { Worker } from "node:worker_threads";
import BetterSqlite3 from "better-sqlite3";
import type { Execute } from "../query-builder.ts";

const IDLE_MS = 60_000;

// As text, so that it runs alike from the source and from the bundle.
const PROGRAM = `
const { parentPort, workerData } = require("node:worker_threads");
const sqlite = new (require(workerData.library))(workerData.file, { fileMustExist: true });
sqlite.pragma("query_only = true");
sqlite.pragma("cache_size = -4096");
parentPort.on("message", (query) => {
  if (query === null) return sqlite.close(), parentPort.close();
  try {
    parentPort.postMessage({ rows: sqlite.prepare(query.text).all(query.parameters) });
  } catch ({ message, code }) {
    parentPort.postMessage({ error: { message, code } });
  }
});`;

type Answer = { rows: unknown[] } | { error: { message: string; code?: string } };

interface Thread {
  worker: Worker;
  /** Answers come in the order of the questions. */
  waiting: { resolve(rows: unknown[]): void; reject(error: unknown): void }[];
  idle: NodeJS.Timeout;
}

/** A connection on a thread of its own, for reads that would hold up a slot. It is there only while it is used. */
export class ReadingThread {
  private thread: Thread | undefined;

  constructor(private readonly file: string) {}

  readonly execute: Execute = (text, parameters) => {
    this.thread ??= this.start();
    const { worker, waiting } = this.thread;
    worker.ref();
    worker.postMessage({ text, parameters });
    return new Promise((resolve, reject) => waiting.push({ resolve, reject }));
  };

  async close(): Promise<void> {
    if (!this.thread) return;
    const { worker, idle } = this.thread;
    this.thread = undefined;
    clearTimeout(idle);
    worker.ref();
    worker.postMessage(null);
    await once(worker, "exit").catch(() => {});
  }

  private start(): Thread {
    const workerData = { file: this.file, library: createRequire(import.meta.url).resolve("better-sqlite3") };
    const worker = new Worker(PROGRAM, { eval: true, workerData, execArgv: [] });
    const idle = setTimeout(() => void this.close(), IDLE_MS).unref();
    const thread: Thread = { worker, waiting: [], idle };
    worker.on("message", (answer: Answer) => {
      const asker = thread.waiting.shift();
      if ("rows" in answer) asker?.resolve(answer.rows);
      else asker?.reject(new BetterSqlite3.SqliteError(answer.error.message, answer.error.code ?? "SQLITE_ERROR"));
      if (this.thread !== thread) return;
      idle.refresh();
      if (thread.waiting.length === 0) worker.unref();
    });
    worker.on("error", (error) => {
      if (this.thread === thread) this.thread = undefined;
      clearTimeout(idle);
      for (const { reject } of thread.waiting.splice(0)) reject(error);
    });
    return thread;
  }
}
