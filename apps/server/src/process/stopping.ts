import type { Engine } from "@belfry/engine";
import { plural } from "@belfry/model";

const RUNS_NAMED = 20;

export function waitingNotice(engine: Engine): string | undefined {
  const runs = engine.running();
  if (runs.length === 0) return undefined;
  const named = runs.slice(0, RUNS_NAMED).map(({ id, job }) => `  ${job} (run ${id})`);
  return [
    `Waiting up to ${engine.settings.get().shutdownGrace} for ${plural(runs.length, "running attempt")}:`,
    ...named,
    ...(runs.length > named.length ? [`  and ${runs.length - named.length} more`] : []),
    "Press Ctrl-C or send the signal again to interrupt what is still running.",
  ].join("\n");
}
