import type { Engine } from "@belfry/engine";
import { type Clock, messageOf, parseDuration } from "@belfry/model";
import type { Journal } from "../process/journal.ts";
import { ailmentOf } from "./health.ts";

export interface PingParts {
  engine: Engine;
  clock: Clock;
  journal: Journal;
  /** Rejects unless the answer is a success, with a reason that does not quote the URL. */
  get(url: string): Promise<void>;
}

/** Calls the setting pingUrl while runs can start, so that silence tells an outside monitor that they cannot. */
export function keepPinging({ engine, clock, journal, get }: PingParts): () => void {
  let cancelTimer = () => {};
  let followed = "";
  let isUnderWay = false;
  let problem: string | undefined;

  // Of several nodes the primary speaks for all. There is none while every node drains.
  const isScheduling = () => engine.isPrimary() && !engine.status().stopping && ailmentOf(engine) === null;

  async function ping(): Promise<void> {
    if (!isScheduling()) return;
    await engine.vitals.testStore();
    const url = engine.vitals.pingUrl();
    if (!url || !isScheduling()) return;
    await get(url.reveal());
    if (problem !== undefined) journal.info("The ping gets through again.");
    problem = undefined;
  }

  function complain(error: unknown): void {
    if (problem !== messageOf(error)) journal.warn(`The ping failed. ${messageOf(error)}`);
    problem = messageOf(error);
  }

  async function tick(everyMs: number): Promise<void> {
    cancelTimer = clock.after(everyMs, () => void tick(everyMs));
    if (isUnderWay) return;
    isUnderWay = true;
    await ping().catch(complain);
    isUnderWay = false;
  }

  function followSettings(): void {
    const { pingUrl, pingEvery } = engine.settings.get();
    if (followed === `${pingUrl} ${pingEvery}`) return;
    followed = `${pingUrl} ${pingEvery}`;
    cancelTimer();
    if (pingUrl !== null && !engine.status().dryRun) void tick(parseDuration(pingEvery));
  }

  followSettings();
  const stopListening = engine.onChange(({ instance }) => instance && followSettings());
  return () => {
    stopListening();
    cancelTimer();
  };
}
