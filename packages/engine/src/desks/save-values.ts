import { isDeepStrictEqual } from "node:util";
import {
  type Applied,
  type Bundle,
  type Calendar,
  type Secret,
  type Settings,
  sealBundle,
  within,
} from "@belfry/model";
import type { EntryRow } from "@belfry/store";
import { refuseUnknownChannels } from "../instance/channels.ts";
import type { Step } from "../ledger.ts";
import type { Desk } from "./desk.ts";

/** Stores what differs of everything in a bundle but its jobs. */
export async function saveValues(
  step: Step,
  { instance }: Desk,
  bundle: Partial<Bundle>,
  givenSecrets?: ReadonlyMap<string, Secret>,
) {
  const secrets = new Map(givenSecrets);
  const { queues = [], calendars = [], channels = [], vars = {}, settings = {} } = sealBundle(bundle, secrets);
  const { current } = instance;
  const others: Applied["others"] = [];
  const put = (kind: EntryRow["kind"], name: string, value: string) =>
    step.tables.entries.put({ kind, name, value, updatedAt: step.now });

  function differs(kind: Applied["others"][number]["kind"], name: string, before: unknown, after: unknown): boolean {
    if (isDeepStrictEqual(before, JSON.parse(JSON.stringify(after)))) return false;
    const change = before === undefined ? "created" : "updated";
    others.push({ kind, name, change });
    step.deeds.push({ kind, action: change, name, ...(kind !== "secret" && { before, after }) });
    return true;
  }

  for (const queue of queues) {
    if (!differs("queue", queue.name, current.queues.get(queue.name)?.document, queue)) continue;
    await step.tables.queues.save(queue.name, JSON.stringify(queue));
  }
  const changedCalendars: Calendar[] = [];
  for (const calendar of calendars) {
    const { name } = calendar;
    if (
      !differs(
        "calendar",
        name,
        current.calendars.find((it) => it.name === name),
        calendar,
      )
    )
      continue;
    await put("calendar", name, JSON.stringify(calendar));
    changedCalendars.push(calendar);
  }
  for (const [name, value] of Object.entries(vars)) {
    const before = Object.hasOwn(current.vars, name) ? current.vars[name] : undefined;
    if (value !== null && differs("variable", name, before, value)) await put("variable", name, JSON.stringify(value));
  }
  for (const channel of channels) {
    const { name } = channel;
    if (differs("channel", name, current.channels.get(name), channel))
      await put("channel", name, JSON.stringify(channel));
  }
  for (const [name, secret] of secrets) {
    if (!differs("secret", name, current.secrets.get(name)?.reveal(), secret.reveal())) continue;
    await put("secret", name, instance.seal(name, secret));
  }
  for (const [name, value] of Object.entries(settings)) {
    if (value !== undefined) differs("setting", name, current.settings[name as keyof Settings], value);
  }
  // A choice is kept even where it equals the default, which may change.
  const chosen = JSON.stringify({ ...current.chosenSettings, ...settings });
  const general = chosen !== JSON.stringify(current.chosenSettings);
  if (general) await put("instance", "settings", chosen);

  const has = (kind: Applied["others"][number]["kind"]) => others.some((other) => other.kind === kind);
  const snapshot = await instance.reload(step, {
    queues: has("queue"),
    calendars: has("calendar"),
    channels: has("channel"),
    vars: has("variable"),
    secrets: has("secret"),
    general,
  });
  within("settings", () => refuseUnknownChannels(settings.notify, snapshot.channels));
  return { snapshot, others, changedCalendars };
}
