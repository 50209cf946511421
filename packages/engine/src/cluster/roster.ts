import type { NodeState } from "@belfry/model";

export interface Member {
  name: string;
  holder: string | null;
  state: NodeState;
  isPrimary: boolean;
  queues: readonly string[] | null;
}

/** A job's `node` is one of these or a node's name, so no node may be called by one. */
export const NODE_WORDS = ["any", "primary", "all"];

/** Where heartbeats stand, since a busy queue must not put off their deadline. Every node serves it. */
export const NO_QUEUE = "";

/** `--queues` narrows what a node volunteers for; a run that is addressed to it is its own in any queue. */
function takes(member: Member, queue: string, wanted: string): boolean {
  if (member.state !== "up") return false;
  if (wanted === "any" || wanted === "all") return queue === NO_QUEUE || (member.queues?.includes(queue) ?? true);
  return wanted === "primary" ? member.isPrimary : wanted === member.name;
}

/** The nodes, and which of them a run can go to. */
export class Roster {
  constructor(readonly members: readonly Member[]) {}

  get(name: string): Member | undefined {
    return this.members.find((member) => member.name === name);
  }

  isTakenBy(name: string, queue: string, wanted: string): boolean {
    const member = this.get(name);
    return member !== undefined && takes(member, queue, wanted);
  }

  /** The nodes that `node: all` means. While every one is draining, runs are made for those and wait. */
  allServing(queue: string): string[] {
    const serving = this.members.filter(({ holder, queues }) => holder !== null && (queues?.includes(queue) ?? true));
    const up = serving.filter((member) => member.state === "up");
    return (up.length > 0 ? up : serving).map((member) => member.name);
  }

  /** The node that a run waits for, to follow "It waits for"; undefined if some node can take it. */
  awaited(queue: string, wanted: string): string | undefined {
    if (this.members.some((member) => takes(member, queue, wanted))) return undefined;
    if (wanted === "primary") return "a primary node.";
    if (NODE_WORDS.includes(wanted)) return `a node that serves the queue "${queue}".`;
    const state = this.get(wanted)?.state;
    if (state) return `the node "${wanted}", which is ${state}.`;
    const present = this.members.filter((member) => member.holder !== null).map(({ name }) => `"${name}"`);
    return `the node "${wanted}", but no node has that name, only ${present.join(", ")}.`;
  }
}
