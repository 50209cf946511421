import { type Channel, Refusal } from "@belfry/model";
import type { Engine } from "../engine-api.ts";
import { openChannel, secretsOfChannel } from "../instance/channels.ts";
import { apply } from "./apply.ts";
import { type Desk, listNames, notFound } from "./desk.ts";

export function channelDesk(desk: Desk): Engine["channels"] {
  const { instance } = desk;

  function requireChannel(name: string): Channel {
    const { channels } = instance.current;
    const channel = channels.get(name);
    if (!channel) throw notFound("channel", name, channels.keys());
    return channel;
  }

  return {
    list: () => [...instance.current.channels.values()],
    get: requireChannel,
    open: (name) => openChannel(requireChannel(name), instance.current.secrets),

    async save(channel) {
      await apply(desk, { channels: [channel] });
      return requireChannel(channel.name);
    },

    remove: (name) =>
      desk.change(async (step) => {
        const { channels, settings } = instance.current;
        const before = requireChannel(name);
        const jobs = await step.tables.jobs.notifying(name);
        const isDefault = settings.notify.some(({ channel }) => channel === name);
        if (jobs.length > 0 || isDefault) {
          const users = isDefault ? "the default for all jobs" : listNames(jobs);
          throw new Refusal("conflict", `The channel "${name}" is used by ${users}. Take it out of "notify" first.`);
        }
        const shared = new Set([...channels.values()].flatMap((it) => (it === before ? [] : secretsOfChannel(it))));
        const own = secretsOfChannel(before, true).filter((secret) => !shared.has(secret));
        for (const secret of own) await step.tables.entries.remove("secret", secret);
        await step.tables.entries.remove("channel", name);
        step.deeds.push({ kind: "channel", action: "deleted", name, before });
        await instance.reload(step, { channels: true, secrets: own.length > 0 });
      }),
  };
}
