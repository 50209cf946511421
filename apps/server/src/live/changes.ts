import type { Engine } from "@belfry/engine";
import { type Changes, type Clock, SECOND } from "@belfry/model";
import type { Viewer } from "./viewer.ts";

const MOST_NAMES = 100;
const PAUSE = 100;
/** "many" makes a viewer read everything again, just when the server is busiest. */
const PAUSE_AFTER_MANY = SECOND;

function union(known: Changes["jobs"], added: readonly string[] | "many"): Changes["jobs"] {
  if (known === "many" || added === "many") return "many";
  const names = new Set(known);
  for (const name of added) if (names.add(name).size > MOST_NAMES) return "many";
  return [...names];
}

/** Tells a viewer what to read again: at once after a quiet spell, and then gathered. */
export function sendChanges(viewer: Viewer, engine: Engine, clock: Clock): void {
  let unsent: Changes | undefined;
  let cancelPause: (() => void) | undefined;

  function pause(ms: number): void {
    cancelPause = clock.after(ms, () => {
      cancelPause = undefined;
      send();
    });
  }

  function send(): void {
    if (!unsent || cancelPause || !viewer.isReady(send)) return;
    const changes = unsent;
    unsent = undefined;
    pause(changes.jobs === "many" || changes.runs === "many" ? PAUSE_AFTER_MANY : PAUSE);
    viewer.socket.emit("changed", changes);
  }

  const stopListening = engine.onChange((touched) => {
    unsent = {
      jobs: union(unsent?.jobs ?? [], touched.jobs),
      runs: union(unsent?.runs ?? [], touched.runs),
      instance: unsent?.instance || touched.instance,
    };
    // A herd has begun. It is mostly over by the time that the viewer reads again.
    if (unsent.runs === "many" && !cancelPause) pause(PAUSE_AFTER_MANY);
    send();
  });

  viewer.socket.once("disconnect", () => {
    stopListening();
    cancelPause?.();
  });
}
