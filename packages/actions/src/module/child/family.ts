import { subscribe } from "node:diagnostics_channel";
import { createRequire, syncBuiltinESMExports } from "node:module";
import { signalGroup } from "../../command/process-family.ts";
import { processTable } from "../../command/process-table.ts";

/** A worker leads a session, which holds whatever its methods have started. */
const relatives = () => processTable.all().filter(({ pid, leader }) => leader === process.pid && pid !== process.pid);

/** Kills this process and all that it has started. */
export function killFamily(): void {
  try {
    for (const { group } of relatives()) if (group !== process.pid) signalGroup(group, "SIGKILL");
  } finally {
    signalGroup(process.pid, "SIGKILL");
    process.kill(process.pid, "SIGKILL");
  }
}

/** Answers with a test for living processes, which reads the process table only if one was started. */
export function noticeSpawns(): () => boolean {
  let hasSpawned = false;
  subscribe("child_process", () => {
    hasSpawned = true;
  });
  // Node announces only the asynchronous ones.
  const childProcess = createRequire(import.meta.url)("node:child_process");
  for (const name of ["spawnSync", "execSync", "execFileSync"]) {
    const original = childProcess[name];
    childProcess[name] = (...args: unknown[]) => {
      hasSpawned = true;
      return original(...args);
    };
  }
  syncBuiltinESMExports();
  return () => {
    hasSpawned &&= relatives().length > 0;
    return hasSpawned;
  };
}
