import { SECOND } from "@belfry/model";
import { Signal, useSignal } from "../ui/signal.ts";

let serverAheadMs = 0;

const second = new Signal(Date.now());

/** Countdowns follow the server's clock, since that is the one that starts runs. */
export function followServerClock(serverNow: number, askedAt: number) {
  // The server read its clock between the question and the answer: correct only what lies outside that span.
  serverAheadMs = serverNow - Math.min(Math.max(serverNow, askedAt), Date.now());
}

function tick() {
  const now = Date.now() + serverAheadMs;
  second.set(now);
  setTimeout(tick, SECOND - (now % SECOND));
}
tick();

/** The server's time, redrawn each second. */
export const useNow = () => useSignal(second);
