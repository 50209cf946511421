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

/**
 * Real pipes for standard output and error. What Node calls a pipe is a socket, and with that `echo > /dev/stderr`
 * fails on Linux. Where none can be made, as on a full disk, there are none: the command must still run.
 */
export async function openOutputPipes({ switchTo }: Account): Promise<OutputPipe[]> {
  if (process.platform !== "linux") return [];
  let folder: string | undefined;
  try {
    folder = await mkdtemp(join(tmpdir(), "belfry-"));
    const paths = [join(folder, "stdout"), join(folder, "stderr")];
    await promisify(execFile)("mkfifo", ["-m", "600", ...paths]);
    return paths.map((path) => {
      const readerFd = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
      const writerFd = openSync(path, constants.O_WRONLY);
      if (switchTo) fchownSync(writerFd, switchTo.uid, switchTo.gid);
      return { reader: new Socket({ fd: readerFd, writable: false }), writerFd };
    });
  } catch {
    return [];
  } finally {
    if (folder) await rm(folder, { recursive: true, force: true });
  }
}

export function closeOutputPipes(pipes: OutputPipe[]): void {
  for (const { reader, writerFd } of pipes) {
    reader.destroy();
    closeSync(writerFd);
  }
}
