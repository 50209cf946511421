import { execFile } from "node:child_process";
import { closeSync, constants, fchownSync, openSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { Socket } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import type { Account } from "./account.ts";

export interface OutputPipe {
  reader: Socket;
  writerFd: number;
}

/** Starting `mkfifo` costs as much as starting a command, so it makes the pipes of eight at once. */
const PIPES_PER_BATCH = 16;

const stock: Record<"readerFd" | "writerFd", number>[] = [];
let restocking: Promise<void> | undefined;

async function restock(): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), "belfry-"));
  try {
    const paths = Array.from({ length: PIPES_PER_BATCH }, (_, index) => join(folder, `${index}`));
    await promisify(execFile)("mkfifo", ["-m", "600", ...paths]);
    for (const path of paths) {
      const readerFd = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
      stock.push({ readerFd, writerFd: openSync(path, constants.O_WRONLY) });
    }
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/** One buffer serves every read, since `push` makes text of it at once. A new one each time swells the process in a flood. */
const buffer = Buffer.alloc(64 * 1024);

function readerOf(fd: number): Socket {
  const callback = (bytes: number): boolean => reader.push(buffer.subarray(0, bytes));
  const reader = new Socket({ fd, writable: false, onread: { buffer, callback } }).setEncoding("utf8");
  return reader;
}

/**
 * Real pipes for standard output and error. What Node calls a pipe is a socket, and with that `echo > /dev/stderr`
 * fails on Linux. Where none can be made, as on a full disk, there are none: the command must still run.
 */
export async function openOutputPipes({ switchTo }: Account): Promise<OutputPipe[]> {
  if (process.platform !== "linux") return [];
  const pipes: OutputPipe[] = [];
  try {
    while (stock.length < 2) {
      restocking ??= restock().finally(() => {
        restocking = undefined;
      });
      await restocking;
    }
    for (const { readerFd, writerFd } of stock.splice(0, 2)) pipes.push({ reader: readerOf(readerFd), writerFd });
    if (switchTo) for (const { writerFd } of pipes) fchownSync(writerFd, switchTo.uid, switchTo.gid);
    return pipes;
  } catch {
    closeOutputPipes(pipes);
    return [];
  }
}

export function closeOutputPipes(pipes: OutputPipe[]): void {
  for (const { reader, writerFd } of pipes) {
    reader.destroy();
    closeSync(writerFd);
  }
}
