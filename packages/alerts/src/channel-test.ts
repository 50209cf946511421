import { type ChannelTest, Refusal, toInstant } from "@belfry/model";
import { send } from "./channels/send.ts";
import type { AlertParts } from "./parts.ts";
import { oneLine } from "./plain-text.ts";
import { homeUrl, newMessage } from "./sending/compose.ts";

/** Sends one message at once, past any snooze and whatever waits. */
export async function testChannel(
  parts: AlertParts,
  actor: string,
  name: string,
  ownUrl: string,
): Promise<ChannelTest> {
  const { engine, store, clock } = parts;
  // Refuses an unknown channel, and one whose secret is missing.
  engine.channels.open(name);
  if (engine.status().dryRun) {
    throw new Refusal("conflict", "A server with --dry-run sends nothing. Test the channel on the real one.");
  }
  const url = `${homeUrl(engine, ownUrl)}/`;
  const reason = `The channel "${name}" works. It was tested by ${oneLine(actor)}.`;
  const test = { at: toInstant(clock.now()), job: null, node: null, runId: null, reason, log: [], url };
  const message = newMessage(engine, { url, total: 1, counts: { test: 1 }, alerts: [{ kind: "test", ...test }] });
  const { verdict, answer } = await send(parts, name, message);
  const result = { delivered: verdict === "delivered", answer };
  await store.transact(({ audit }) =>
    audit.add(actor, clock.now(), [{ kind: "channel", action: "tested", name, after: result }]),
  );
  return result;
}
