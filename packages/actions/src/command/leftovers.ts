import { type Clock, SECOND } from "@belfry/model";
import { ProcessFamily } from "./process-family.ts";
import { type ProcessEntry, processTable } from "./process-table.ts";

/** Short, because the job cannot start again until it is over. */
const GRACE_MS = SECOND;

export function traceOf({ pid, birth }: ProcessEntry): string {
  return `${pid} ${birth}`;
}

/** Ends what a run left running when its server crashed. */
export async function endLeftovers(
  runId: string | null,
  trace: string | null,
  clock: Clock,
): Promise<string | undefined> {
  const living = processTable.all();
  const leaders = leadersOfRun(living, runId, trace);
  const found = living.filter(({ leader }) => leaders.includes(leader)).map(({ pid }) => pid);
  if (found.length === 0) return undefined;
  const family = new ProcessFamily(leaders, clock);
  family.end(GRACE_MS);
  await family.gone();
  const pids = found.length > 5 ? `${found.slice(0, 5).join(", ")}, …` : found.join(", ");
  return `The command was still running, so Belfry ended it (${found.length > 1 ? "pids" : "pid"} ${pids}).`;
}

/** The trace may be missing, or its process may have ended before its children. Those still carry the run's id. */
function leadersOfRun(entries: ProcessEntry[], runId: string | null, trace: string | null): number[] {
  const living = new Map(entries.map((entry) => [entry.pid, entry]));
  const belongs = (entry: ProcessEntry) =>
    traceOf(entry) === trace || (runId !== null && processTable.hasVariable(entry.pid, `BELFRY_RUN_ID=${runId}`));
  const leaders = new Set(entries.filter(belongs).map(({ leader }) => leader));
  // This server may itself have been started by that run. Session 0 is led from outside a container.
  leaders.delete(living.get(process.pid)?.leader ?? 0);
  leaders.delete(0);
  // A session that someone else leads is not the run's, even if the id was copied into it.
  return [...leaders].filter((pid) => {
    const leader = living.get(pid);
    return !leader || belongs(leader);
  });
}
