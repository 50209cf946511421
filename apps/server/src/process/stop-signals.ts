import { EventEmitter } from "node:events";

/** A terminal signals the whole process group, and `npm start` passes the same signal on again. */
const ECHO_MS = 250;

/** Emits `signal` for each SIGINT or SIGTERM that was meant, and `settled` once a further one would be believed. */
export function listenForStopSignals() {
  const signals = new EventEmitter<{ signal: []; settled: [] }>();
  let echoing: NodeJS.Signals | undefined;

  function receive(signal: NodeJS.Signals): void {
    if (signal === echoing) return;
    echoing = signal;
    // Timers run before signals are read, so after a busy moment the echo may still be waiting: give it one more turn.
    setTimeout(setImmediate, ECHO_MS, () => {
      if (echoing === signal) echoing = undefined;
      signals.emit("settled");
    });
    signals.emit("signal");
  }

  process.on("SIGINT", receive).on("SIGTERM", receive);
  return signals;
}
