import { HOUR, Refusal } from "@belfry/model";
import type { NodeRow } from "@belfry/store";
import { entryName } from "../instance/sources.ts";
import type { Step } from "../ledger.ts";
import type { Parts } from "../parts.ts";
import { readLine } from "../plans/plan.ts";
import { endOwnLeftovers, settleAbandoned } from "./recovery.ts";
import { NODE_WORDS } from "./roster.ts";

export type SeenNode = NodeRow & { silentMs: number };

/** Away for this long, a node is forgotten, so that containers that come and go leave no list behind. */
const FORGET_NODE_MS = 24 * HOUR;

const AS_OUTSIDER = { exclusive: true, withoutLease: true };

/** Joining, leaving, and what is decided about other nodes. Each decision is one exclusive transaction. */
export class Membership {
  constructor(
    private readonly parts: Parts,
    private readonly keyPrint: string,
  ) {}

  /** Takes this node's name. Answers whether no other node was there. */
  async join(state: "up" | "draining" = "up"): Promise<boolean> {
    const { store, ledger, instance, lease, clock, times, node: name, servedQueues } = this.parts;
    if (NODE_WORDS.includes(name)) {
      throw new Refusal(
        "invalid",
        `A node cannot be named "${name}", which has a meaning in a job's "node". Choose another name.`,
      );
    }
    await this.clearTheWay();
    const vacant = (await store.nodes.all()).filter((node) => node.holder === null);
    await endOwnLeftovers(this.parts, vacant.find((node) => node.name === name)?.leftovers ?? "[]");
    await settleAbandoned(
      this.parts,
      vacant.map((node) => node.name),
    );

    const asked = clock.elapsed();
    const isFirst = await ledger.commit(async (step) => {
      const present = (await step.tables.nodes.all()).filter(
        (node) => node.holder !== null && node.holder !== store.holder,
      );
      if (present.some((node) => node.name === name)) throw nameInUse(name);
      const stranger = present.find((node) => node.keyPrint !== this.keyPrint);
      if (stranger) throw otherKey(stranger.name);

      const queues = servedQueues ? JSON.stringify(servedQueues) : null;
      const { keyPrint } = this;
      await step.tables.nodes.join({
        name,
        holder: store.holder,
        state,
        isPrimary: 0,
        queues,
        keyPrint,
        startedAt: step.now,
        leftovers: "[]",
      });
      await this.electIfNeeded(step);
      if (!store.sharing) await this.releaseSources(step, (node) => node !== name);
      await instance.reload(step, { roster: true });
      return present.length === 0;
    }, AS_OUTSIDER);
    if (store.sharing) lease.extend(asked + times.ownMs);
    return isFirst;
  }

  async setDraining(step: Step, name: string, draining: boolean): Promise<void> {
    await step.tables.nodes.setState(name, draining ? "draining" : "up");
    await this.electIfNeeded(step);
    await this.parts.instance.reload(step, { roster: true });
  }

  async leave(): Promise<void> {
    const { ledger, instance, node } = this.parts;
    const leave = async (step: Step) => {
      await step.tables.nodes.vacate(node, "stopped");
      await instance.reload(step, { roster: true });
    };
    await ledger.commit(leave, { exclusive: true });
  }

  /** A silent node may hold locks that everything else waits for. If it is alive, it simply connects again. */
  async cutOffSilent(nodes: readonly SeenNode[]): Promise<void> {
    const { store, times } = this.parts;
    for (const { holder, silentMs } of nodes) {
      if (holder !== null && holder !== store.holder && silentMs >= times.primaryMs)
        await store.sharing?.disconnect(holder);
    }
  }

  /** Replaces a silent primary, takes the leases and runs of lost nodes, and forgets those long gone. */
  async tendIfNeeded(nodes: readonly SeenNode[]): Promise<void> {
    const { node: name } = this.parts;
    const isOverdue = (node: SeenNode) =>
      this.isExpired(node) || (node.holder === null && node.silentMs > FORGET_NODE_MS);
    const isTending = this.nextPrimary(nodes) !== undefined || nodes.some(isOverdue);
    if (isTending) await this.tend();
    // One node settles, so that none ends as a leftover what another has just started again.
    const { roster } = this.parts.instance.current;
    const settling =
      roster.members.find((node) => node.isPrimary) ?? roster.members.find((node) => node.holder !== null);
    const lost = roster.members.filter((node) => node.holder === null).map((node) => node.name);
    if (settling?.name === name && lost.length > 0) await settleAbandoned(this.parts, lost);
  }

  private async tend(): Promise<void> {
    const { ledger, instance, journal } = this.parts;
    const tend = async (step: Step) => {
      for (const node of await step.tables.nodes.all()) {
        if (this.isExpired(node) && (await step.tables.nodes.vacate(node.name, "lost", node.seenAt))) {
          step.events.push({ kind: "nodeLost", node: node.name });
          step.afterCommit(() => journal.warn(`The node "${node.name}" has fallen silent and is taken as lost.`));
        }
        if (node.holder === null && node.silentMs > FORGET_NODE_MS) await this.forget(step, node.name);
      }
      await this.electIfNeeded(step);
      await instance.reload(step, { roster: true });
    };
    await ledger.commit(tend, { exclusive: true });
  }

  /** A run of `node: all` was made for a node that was there, and goes with it. One that names the node waits on. */
  async forget(step: Step, name: string): Promise<void> {
    const { plans, settler } = this.parts;
    const { tables } = step;
    if ((await tables.runs.runningOn([name])).length > 0) return;
    for (const run of await tables.runs.unfinished()) {
      const plan = readLine(run.line).node === name ? await plans.ofRun(tables, run) : undefined;
      if (plan && "job" in plan && plan.job.node === "all") {
        await settler.withdraw(step, [run], "skipped", `The node "${name}" went away and did not return.`);
      }
    }
    await tables.nodes.remove(name);
    await tables.changes.forget(name);
    await this.releaseSources(step, (node) => node === name);
  }

  private async releaseSources(step: Step, isGone: (node: string) => boolean): Promise<void> {
    const { instance } = this.parts;
    const left = instance.current.sources.all.filter(({ node }) => isGone(node));
    for (const source of left) await step.tables.entries.remove("source", entryName(source.node, source));
    await instance.reload(step, { sources: left.length > 0 });
  }

  private isExpired(node: SeenNode): boolean {
    return node.holder !== null && node.silentMs > this.parts.times.leaseMs;
  }

  /** Who should become primary, null if nobody can be, and undefined if all is well. */
  private nextPrimary(nodes: readonly SeenNode[]): string | null | undefined {
    const fit = nodes.filter((node) => node.state === "up" && node.silentMs < this.parts.times.primaryMs);
    if (fit.some((node) => node.isPrimary)) return undefined;
    const successor = fit.find((node) => node.name === this.parts.node) ?? fit[0];
    return successor?.name ?? (nodes.some((node) => node.isPrimary) ? null : undefined);
  }

  private async electIfNeeded(step: Step): Promise<void> {
    const next = this.nextPrimary(await step.tables.nodes.all());
    if (next !== undefined) await step.tables.nodes.makePrimary(next);
  }

  /** Ends the leases of dead processes: an earlier one of this name, and any that ran out while no node was there. */
  private async clearTheWay(): Promise<void> {
    const { store, ledger, instance, clock, times, journal, node: name } = this.parts;
    const isNamesake = (node: SeenNode) => node.name === name && node.holder !== null && node.holder !== store.holder;
    // A SQLite file has one server at a time, so whoever else is listed there is gone.
    const isDead = async (node: SeenNode) =>
      node.holder !== null &&
      (!store.sharing || this.isExpired(node) || (isNamesake(node) && !(await store.sharing.isConnected(node.holder))));

    let nodes = await store.nodes.all();
    const namesake = nodes.find(isNamesake);
    if (namesake && !(await isDead(namesake)))
      journal.info(`Another process holds the name "${name}". Waiting to see whether it is alive.`);
    for (let current = namesake; current && !(await isDead(current)); current = nodes.find(isNamesake)) {
      if (current.seenAt !== namesake?.seenAt) throw nameInUse(name);
      await new Promise<void>((resolve) => clock.after(times.beatMs, resolve));
      nodes = await store.nodes.all();
    }

    for (const node of nodes) {
      if (!(await isDead(node))) continue;
      if (node.holder) await store.sharing?.disconnect(node.holder);
      await ledger.commit(async (step) => {
        const wasThere = await step.tables.nodes.vacate(node.name, "lost", node.seenAt);
        if (wasThere) step.events.push({ kind: "nodeLost", node: node.name });
        await instance.reload(step, { roster: true });
      }, AS_OUTSIDER);
    }
  }
}

function nameInUse(name: string): Refusal {
  return new Refusal("conflict", `A node named "${name}" is already running. Give this one another name with --node.`);
}

function otherKey(node: string): Refusal {
  return new Refusal(
    "conflict",
    `This node's secret key differs from that of the node "${node}", so they could not read each other's secrets. ` +
      "Give every node the same BELFRY_SECRET_KEY.",
  );
}
