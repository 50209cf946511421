import { MINUTE, plural, SECOND } from "@belfry/model";
import type { MessageRow } from "@belfry/store";
import { ANSWER_WITHIN_MS, send } from "../channels/send.ts";
import type { AlertParts } from "../parts.ts";
import { inTurn } from "../turn.ts";
import { compose } from "./compose.ts";

const LONGEST_WAIT_MS = 15 * MINUTE;
/** A channel that objects to the message itself will do so again, and others wait behind it. */
const ATTEMPTS_IF_REJECTED = 3;

const waitAfter = (attempts: number) => Math.min(2 ** attempts * SECOND, LONGEST_WAIT_MS);

/** A time further ahead than any wait was set before the clock went back. */
export const dueTime = (nextAt: number, now: number) => (nextAt > now + LONGEST_WAIT_MS ? now : nextAt);

/** Takes the route's pending message for this node, after making one if there is none. */
async function claim(parts: AlertParts, route: string, ownUrl: string): Promise<MessageRow | undefined> {
  const { store, clock } = parts;
  const draft = (await store.messages.pendingOn(route)) ? undefined : await compose(parts, route, ownUrl);
  return inTurn(
    store,
    async ({ alerts, messages }) => {
      const now = clock.now();
      let message = await messages.pendingOn(route);
      if (!message && draft && (await alerts.waiting(route, 1))[0]?.seq === draft.firstAlert) {
        message = await messages.add(draft);
        await alerts.pack(message);
      }
      if (!message || dueTime(message.nextAt, now) > now) return undefined;
      // Another node leaves it alone for as long as this attempt can take.
      const claimed = { attempts: message.attempts + 1, nextAt: store.sharing ? now + ANSWER_WITHIN_MS + SECOND : now };
      await messages.change(message.seq, claimed);
      return { ...message, ...claimed };
    },
    { durable: true },
  );
}

/** Tries once to send what is first in line on a route, and records how it went. */
export async function attempt(parts: AlertParts, route: string, ownUrl: string, stopped: AbortSignal): Promise<void> {
  const { store, clock, journal } = parts;
  const message = await claim(parts, route, ownUrl);
  if (!message?.body) return;
  const { seq, channel, attempts } = message;
  const to = message.recipients === null ? undefined : JSON.parse(message.recipients);
  const { verdict, answer } = await send(parts, channel, JSON.parse(message.body), { to, stopped });

  const now = clock.now();
  const isHopeless = now >= message.giveUpAt || (verdict === "rejected" && attempts >= ATTEMPTS_IF_REJECTED);
  const state = verdict === "delivered" ? "sent" : isHopeless && !stopped.aborted ? "failed" : "pending";
  const outcome = state === "pending" ? { nextAt: now + waitAfter(attempts) } : { endedAt: now, body: null };
  await inTurn(store, async ({ alerts, messages }) => {
    const wasPending = await messages.change(seq, { state, answer, ...outcome });
    if (wasPending && state === "failed") await alerts.takeAsUnheard(message);
  });
  const what = `${plural(message.count, "alert")} for the channel "${channel}"`;
  if (state === "failed") journal.error(`Gave up on ${what} after ${plural(attempts, "attempt")}: ${answer}`);
  if (state === "pending" && attempts === 1) journal.warn(`Will try again to send ${what}: ${answer}`);
}
