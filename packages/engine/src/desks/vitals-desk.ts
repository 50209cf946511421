import { Refusal, secretNamedBy } from "@belfry/model";
import type { Engine } from "../engine-api.ts";
import type { Desk } from "./desk.ts";

/** What it takes to watch Belfry itself. It is asked often, so whatever counts rows is read aside. */
export function vitalsDesk({ store, instance, ledger, isStopping }: Desk): Engine["vitals"] {
  return {
    async jobs({ tags, limit }) {
      const jobs = await store.aside.jobVitals.foremost(tags, limit);
      if (jobs.length < limit) return { jobs, omitted: { failing: 0, other: 0 } };
      const counted = await store.aside.jobVitals.count(tags);
      const failing = Math.max(0, counted.failing - limit);
      return { jobs, omitted: { failing, other: Math.max(0, counted.all - limit - failing) } };
    },

    async queues() {
      const unfinished = await store.aside.history.unfinishedByQueue();
      const queues = new Map(
        [...instance.current.queues].map(([name, { paused }]) => [
          name,
          { name, paused, queued: 0, running: 0, waiting: 0 },
        ]),
      );
      for (const { queue, status, count } of unfinished) Object.assign(queues.get(queue) ?? {}, { [status]: count });
      return [...queues.values()];
    },

    nodeStates: () => instance.current.roster.members.map(({ state }) => state),

    async testStore() {
      // A node that is leaving has no lease to write with.
      if (isStopping()) return;
      await ledger
        .commit(({ tables, now }) =>
          tables.entries.put({ kind: "instance", name: "testedAt", value: `${now}`, updatedAt: now }),
        )
        .catch((error) => ledger.raiseAlarm(error));
    },

    pingUrl() {
      const { settings, secrets } = instance.current;
      const name = secretNamedBy(settings.pingUrl ?? "");
      if (name === undefined) return null;
      const url = secrets.get(name);
      if (!url) throw new Refusal("conflict", `The setting pingUrl needs the secret ${name}. Set it.`);
      return url;
    },
  };
}
