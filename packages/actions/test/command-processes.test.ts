import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { describe, expect, onTestFinished, test } from "vitest";
import { traceOf } from "../src/command/leftovers.ts";
import { signalGroup } from "../src/command/process-family.ts";
import { processTable } from "../src/command/process-table.ts";
import { setUp } from "./attempts.ts";

const isLinux = process.platform === "linux";
const isAlive = (pid) => processTable.find(Number(pid)) !== undefined;
const PID = /pid (\d+)\n/;
const STUBBORN_CHILD = `sh -c 'trap "" TERM; echo pid $$; exec sleep 600'`;

describe("stop", () => {
  test("ends the whole group, and leaves no timer", async () => {
    const { start, clock } = setUp();
    const command = start({ argv: ["sh", "-c", "sleep 600 & echo pid $!; wait"] });
    const [, child] = await command.printed(PID);
    command.stop();
    expect(await command.outcome).toMatchObject({ succeeded: false });
    expect([isAlive(child), clock.pending()]).toEqual([false, 0]);
  });

  test("lets the command clean up, and is no success even so", async () => {
    const command = setUp().start({
      run: "trap 'echo cleaned; exit 0' TERM; sh -c 'echo ready; exec sleep 600' & wait",
    });
    await command.printed(/ready/);
    command.stop();
    expect(await command.outcome).toMatchObject({ succeeded: false, exitCode: 0 });
    expect(command.seen.stdout).toBe("ready\ncleaned\n");
  });

  test.each([
    `${STUBBORN_CHILD} & wait`,
    `${isLinux ? "set -m; " : ""}${STUBBORN_CHILD} & wait`,
    `sh -c 'trap "" TERM; echo pid $$; exec sleep 600 >&- 2>&-' & wait`,
  ])("kills after the grace what ignores TERM: %s", async (run) => {
    const { start, clock } = setUp();
    const command = start({ run });
    const [, child] = await command.printed(PID);
    command.stop();
    expect(isAlive(child)).toBe(true);
    await clock.fire(10_000);
    await command.outcome;
    expect(isAlive(child)).toBe(false);
  });

  test("at once gives no grace, also as another user", async () => {
    const user = process.getuid() === 0 ? "nobody" : undefined;
    const command = setUp().start({ run: `${STUBBORN_CHILD} & wait`, user });
    const [, child] = await command.printed(PID);
    command.stop();
    command.stop(true);
    await command.outcome;
    expect(isAlive(child)).toBe(false);
  });

  test("before the start means no start", async () => {
    const command = setUp().start({ run: "echo ran" });
    command.stop();
    expect(await command.outcome).toMatchObject({ succeeded: false });
    expect(command.seen).toMatchObject({ stdout: "", trace: null });
  });
});

describe("background processes", () => {
  test("that end soon after the command are waited for", async () => {
    const run = "(while kill -0 $$ 2>/dev/null; do :; done; echo late) &";
    expect(await setUp().perform({ run })).toMatchObject({ succeeded: true, stdout: "late\n" });
  });

  test.each(["", ">/dev/null 2>&1"])("that stay are ended, and the run says so %s", async (redirection) => {
    const { start, clock } = setUp();
    const command = start({ run: `sleep 600 ${redirection} & echo pid $!` });
    const [, child] = await command.printed(PID);
    await clock.fire(5000);
    expect(await command.outcome).toMatchObject({
      succeeded: false,
      exitCode: 0,
      reason: expect.stringContaining("background"),
    });
    expect(isAlive(child)).toBe(false);
  });

  test("in a session of their own live on, though they hold the output open", async () => {
    const script = `const child = require("child_process").spawn("sleep", ["600"], { detached: true, stdio: "inherit" });
      child.unref(); console.log("pid " + child.pid);`;
    const { succeeded, stdout } = await setUp().perform({ argv: [process.execPath, "-e", script] });
    const [, daemon] = PID.exec(stdout);
    onTestFinished(() => process.kill(Number(daemon), "SIGKILL"));
    expect([succeeded, isAlive(daemon)]).toEqual([true, true]);
  });
});

describe("leftovers", () => {
  async function startOrphan(text, env = {}) {
    const shell = spawn("sh", ["-c", text], { detached: true, env: { PATH: process.env.PATH, ...env } });
    const trace = traceOf(processTable.find(shell.pid));
    const [, child] = PID.exec(await once(shell.stdout, "data"));
    onTestFinished(() => isAlive(child) && signalGroup(shell.pid, "SIGKILL"));
    return { shell, child, trace };
  }

  test("are found by the trace that the attempt left", async () => {
    const command = setUp().start({ run: `${STUBBORN_CHILD} & wait` }, { runId: randomUUID() });
    const [, child] = await command.printed(PID);
    const { prepare, clock } = setUp();
    const report = prepare({ run: "true" }).endLeftovers(randomUUID(), command.seen.trace);
    await clock.fire(1000);
    expect(await report).toMatch(new RegExp(`^The command was still running, so Belfry ended it \\(pids .*${child}`));
    expect(isAlive(child)).toBe(false);
  });

  test("are found on Linux with no trace, after their shell has gone", async () => {
    const runId = randomUUID();
    const { shell, child } = await startOrphan("sleep 600 & echo pid $!; read line", { BELFRY_RUN_ID: runId });
    shell.stdin.end();
    await once(shell, "exit");
    const report = await setUp().prepare({ run: "true" }).endLeftovers(runId, null);
    expect([report !== undefined, isAlive(child)]).toEqual([isLinux, !isLinux]);
  });

  test("are not confused with a process that has the same pid, or with another run", async () => {
    const runId = randomUUID();
    const { child, trace } = await startOrphan("sleep 600 & echo pid $!; wait", { BELFRY_RUN_ID: `${runId}0` });
    const action = setUp().prepare({ run: "true" });
    for (const stale of [`${trace}0`, trace.replace(" ", " another-boot"), "unreadable", null]) {
      expect(await action.endLeftovers(runId, stale)).toBeUndefined();
    }
    expect(isAlive(child)).toBe(true);
  });
});
