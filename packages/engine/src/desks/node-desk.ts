import { type NodeView, Refusal, toInstant } from "@belfry/model";
import type { Membership } from "../cluster/membership.ts";
import type { Member } from "../cluster/roster.ts";
import type { Engine } from "../engine-api.ts";
import { type Desk, notFound } from "./desk.ts";

export function nodeDesk(desk: Desk, membership: Membership): Engine["nodes"] {
  const { store, instance } = desk;

  function requireNode(name: string): Member {
    const { roster } = instance.current;
    const member = roster.get(name);
    if (!member)
      throw notFound(
        "node",
        name,
        roster.members.map((node) => node.name),
      );
    return member;
  }

  async function list(): Promise<NodeView[]> {
    const running = new Map((await store.runs.runningByNode()).map(({ node, count }) => [node, count]));
    return (await store.nodes.all()).map((node) => ({
      name: node.name,
      state: node.state,
      primary: node.isPrimary === 1,
      queues: JSON.parse(node.queues ?? "null"),
      startedAt: toInstant(node.startedAt),
      lastSeenAt: toInstant(node.holder === store.holder ? desk.clock.now() : node.seenAt),
      running: running.get(node.name) ?? 0,
    }));
  }

  return {
    list,

    async setDraining(name, draining) {
      await desk.change(async (step) => {
        const { holder, state } = requireNode(name);
        if (holder === null)
          throw new Refusal("conflict", `The node "${name}" is ${state}. It is up again when it starts.`);
        await membership.setDraining(step, name, draining);
        step.deeds.push({ kind: "node", action: draining ? "drained" : "resumed", name });
      });
      const view = (await list()).find((node) => node.name === name);
      if (!view) throw notFound("node", name, []);
      return view;
    },

    remove: (name) =>
      desk.change(async (step) => {
        if (requireNode(name).holder !== null)
          throw new Refusal("conflict", `The node "${name}" is running. Stop it first.`);
        await membership.forget(step, name);
        step.deeds.push({ kind: "node", action: "deleted", name });
        await instance.reload(step, { roster: true });
      }),
  };
}
