import { formatDuration, SECOND } from "@belfry/model";
import type { ReadingEngine } from "../routes/conventions.ts";

/** The loop turns every second, but it waits its turn behind a change as large as 100,000 jobs. */
const STALLED_AFTER_MS = 30 * SECOND;

/** What keeps a started engine from scheduling, if anything. */
export function ailmentOf(engine: ReadingEngine): string | null {
  const { alarm } = engine.status();
  if (alarm !== null) return engine.mask(alarm);
  const idleMs = engine.loopIdleMs();
  if (idleMs < STALLED_AFTER_MS) return null;
  const idle = formatDuration(idleMs - (idleMs % SECOND));
  return `The scheduling loop has made no turn for ${idle}, so no run starts. Check the database, or restart Belfry.`;
}
