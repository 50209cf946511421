import { DEFAULT_QUEUE, plural, type QueueView, Refusal } from "@belfry/model";
import type { Engine } from "../engine-api.ts";
import type { QueueRules } from "../instance/instance.ts";
import { apply } from "./apply.ts";
import { type Desk, listNames, notFound } from "./desk.ts";

export function queueDesk(desk: Desk): Engine["queues"] {
  const { store, instance } = desk;

  function requireQueue(name: string): QueueRules {
    const { queues } = instance.current;
    const queue = queues.get(name);
    if (!queue) throw notFound("queue", name, queues.keys());
    return queue;
  }

  async function viewer(): Promise<(queue: QueueRules) => QueueView> {
    const counts = new Map(
      (await store.history.unfinishedByQueue()).map((it) => [`${it.queue} ${it.status}`, it.count]),
    );
    return ({ document, paused }) => ({
      ...document,
      paused,
      depth: counts.get(`${document.name} queued`) ?? 0,
      running: counts.get(`${document.name} running`) ?? 0,
    });
  }

  return {
    list: async () => [...instance.current.queues.values()].map(await viewer()),

    async save(queue) {
      await apply(desk, { queues: [queue] });
      return (await viewer())(requireQueue(queue.name));
    },

    remove: (name) =>
      desk.change(async (step) => {
        const { document: before } = requireQueue(name);
        if (name === DEFAULT_QUEUE)
          throw new Refusal("conflict", "The default queue is always there. Save it without limits to lift them.");
        const jobs = await step.tables.jobs.inQueue(name);
        if (jobs.length > 0)
          throw new Refusal(
            "conflict",
            `The queue "${name}" is used by ${listNames(jobs)}. Move them to another first.`,
          );
        const unfinished = (await step.tables.history.unfinishedByQueue()).filter(({ queue }) => queue === name);
        const count = unfinished.reduce((total, { count }) => total + count, 0);
        if (count > 0)
          throw new Refusal(
            "conflict",
            `The queue "${name}" still holds ${plural(count, "run")}. Wait for them, or cancel them.`,
          );
        await step.tables.queues.remove(name);
        step.deeds.push({ kind: "queue", action: "deleted", name, before });
        await instance.reload(step, { queues: true });
      }),

    async setPaused(name, paused) {
      await desk.change(async (step) => {
        // The default queue has no row until something is said about it.
        await step.tables.queues.save(name, JSON.stringify(requireQueue(name).document));
        await step.tables.queues.setPaused(name, paused ? 1 : 0);
        step.deeds.push({ kind: "queue", action: paused ? "paused" : "resumed", name });
        await instance.reload(step, { queues: true });
      });
      return (await viewer())(requireQueue(name));
    },
  };
}
