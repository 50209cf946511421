import { type ChildProcess, type StdioOptions, spawn } from "node:child_process";
import { closeSync } from "node:fs";
import type { Readable } from "node:stream";
import type { OutputPipe } from "./output-pipes.ts";
import type { Plan } from "./plan.ts";

export type Exit = { code: number } | { signal: string } | { startError: string };

export interface Launched {
  /** It leads a session of its own. Absent if nothing could be started. */
  pid: number | undefined;
  stdout: Readable | undefined;
  stderr: Readable | undefined;
  exit: Promise<Exit>;
}

/**
 * Node's own `uid` option drops the user's other groups. So a small process takes on the whole account, starts the
 * command and reports its exit. The job's variables reach only the command, never a process that is still root.
 */
const AS_USER = `
  process.on("SIGTERM", () => {});
  process.once("message", ({ argv: [program, ...args], cwd, env, account: { name, switchTo } }) => {
    const report = (exit) => process.send(exit, () => process.exit());
    try {
      process.initgroups(name, switchTo.gid);
      process.setgid(switchTo.gid);
      process.setuid(switchTo.uid);
      require("node:child_process")
        .spawn(program, args, { cwd, env, stdio: "inherit" })
        .on("error", (error) => report({ startError: error.code }))
        .on("exit", (code, signal) => report(signal ? { signal } : { code }));
    } catch (error) {
      report({ startError: error.code });
    }
  });
`;

export function launch(plan: Plan, pipes: OutputPipe[]): Launched {
  const [out, err] = pipes;
  try {
    const child = spawnDetached(plan, [
      plan.stdin ? "pipe" : "ignore",
      out?.writerFd ?? "pipe",
      err?.writerFd ?? "pipe",
    ]);
    // A command need not read its input.
    child.stdin?.on("error", () => {}).end(plan.stdin);
    const exit = exitOf(child).finally(() => child.stdin?.destroy());
    return {
      pid: child.pid,
      stdout: out?.reader ?? child.stdout ?? undefined,
      stderr: err?.reader ?? child.stderr ?? undefined,
      exit,
    };
  } catch (error) {
    return { pid: undefined, stdout: out?.reader, stderr: err?.reader, exit: Promise.resolve(notStarted(error)) };
  } finally {
    for (const { writerFd } of pipes) closeSync(writerFd);
  }
}

function spawnDetached({ argv, cwd, env, account }: Plan, stdio: Extract<StdioOptions, unknown[]>): ChildProcess {
  const [program = "", ...args] = argv;
  if (!account.switchTo) return spawn(program, args, { cwd, env, stdio, detached: true });
  const child = spawn(process.execPath, ["-e", AS_USER], {
    env: { BELFRY_RUN_ID: env.BELFRY_RUN_ID },
    stdio: [...stdio, "ipc"],
    detached: true,
  });
  // If the message cannot be delivered, the exit says why.
  if (child.connected) child.send({ argv, cwd, env, account }, () => {});
  return child;
}

function exitOf(child: ChildProcess): Promise<Exit> {
  return new Promise((resolve) => {
    child.on("error", (error) => resolve(notStarted(error)));
    child.on("message", (reported: Exit) => resolve(reported));
    child.on("exit", (code, signal) => {
      const own = () => resolve(code === null ? { signal: String(signal) } : { code });
      // A report may still be on its way.
      if (child.connected) child.on("disconnect", () => setImmediate(own));
      else setImmediate(own);
    });
  });
}

function notStarted(error: unknown): Exit {
  return { startError: (error as NodeJS.ErrnoException).code ?? String(error) };
}
