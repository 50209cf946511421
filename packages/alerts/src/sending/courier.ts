import { MINUTE, SECOND } from "@belfry/model";
import { type AlertParts, NEVER } from "../parts.ts";
import { carriesOutput, channelOf } from "../routes.ts";
import { attempt, dueTime } from "./attempt.ts";

/** Alerts are gathered until none has come for a moment, but not for ever. */
const QUIET_MS = SECOND;
const LONGEST_GATHERING_MS = 10 * SECOND;
/** Past this many messages in a minute, a route gathers for as long as it may. */
const CALM_MESSAGES = 10;
const STOP_GRACE_MS = 2 * SECOND;

/** Decides which route is next. Each channel has one attempt under way, so a dead one holds up only itself. */
export class Courier {
  readonly #underWay = new Map<string, Promise<void>>();
  #lastMinute: { route: string; at: number }[] = [];
  readonly #stopped = new AbortController();

  constructor(
    private readonly parts: AlertParts,
    private readonly ownUrl: string,
    private readonly onAttemptEnd: (error?: unknown) => void,
  ) {}

  async chore(): Promise<number> {
    const { store, clock } = this.parts;
    const [waiting, pending] = [await store.alerts.waitingRoutes(), await store.messages.pending()];
    const now = clock.now();
    this.#lastMinute = this.#lastMinute.filter(({ at }) => at > clock.elapsed() - MINUTE);
    const dueAt = new Map(waiting.map((it) => [it.route, this.#gatheredAt(it, now)]));
    // What waits behind a pending message has no time of its own.
    for (const { route, nextAt } of pending) dueAt.set(route, dueTime(nextAt, now));

    for (const [route, at] of [...dueAt].sort(([, a], [, b]) => a - b)) {
      if (this.#underWay.has(channelOf(route))) continue;
      if (at > now) return at;
      this.#begin(route);
    }
    return NEVER;
  }

  /** What is cut short stays pending. */
  async stop(): Promise<void> {
    const cancel = this.parts.clock.after(STOP_GRACE_MS, () => this.#stopped.abort());
    await Promise.all(this.#underWay.values());
    cancel();
  }

  #gatheredAt({ route, firstAt, lastAt }: { route: string; firstAt: number; lastAt: number }, now: number): number {
    if (carriesOutput(route) || lastAt > now) return Math.min(lastAt, now);
    const isCalm = this.#lastMinute.filter((sent) => sent.route === route).length < CALM_MESSAGES;
    return Math.min(isCalm ? lastAt + QUIET_MS : NEVER, firstAt + LONGEST_GATHERING_MS);
  }

  #begin(route: string): void {
    const channel = channelOf(route);
    if (!carriesOutput(route)) this.#lastMinute.push({ route, at: this.parts.clock.elapsed() });
    const end = (error?: unknown) => {
      this.#underWay.delete(channel);
      this.onAttemptEnd(error);
    };
    this.#underWay.set(channel, attempt(this.parts, route, this.ownUrl, this.#stopped.signal).then(end, end));
  }
}
