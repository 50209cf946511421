import type { Schedule } from "@belfry/model";
import type { FlowNode } from "./flows.ts";
import type { Request } from "./request.ts";
import type { Message, Value } from "./values.ts";

/** A sentence about a node. As a gap, it is a reason why a job would behave differently here. */
export interface Remark {
  node: FlowNode;
  text: string;
}

export interface Start {
  kind: "start";
  node: FlowNode;
  name: string;
  schedules: Schedule[];
  timezone?: string;
}

export interface HookCall {
  kind: "hook";
  node: FlowNode;
  /** Those that the flow has checked so far. */
  headers: (readonly [name: string, value: Value])[];
}

/** The end of an earlier job: the response to its request, its error as a catch node gets it, or its callback. */
export interface Outcome {
  kind: "response" | "error" | "callback";
  step: Step;
  statuses: readonly number[];
  /** Conditions that must all hold. */
  tests: readonly string[];
}

export type Cause = Start | HookCall | Outcome;

/** A message on its way along the wires. */
export interface Route {
  cause: Cause;
  message: Message;
  gaps: readonly Remark[];
  /** The link call nodes that wait for it to return. */
  calls: readonly FlowNode[];
  /** It has passed a node that may have changed the message in any way. */
  isOpaque?: boolean;
  /** It has passed a disabled node, where Node-RED would have dropped it. */
  isOff?: boolean;
  /** Whoever called an `http in` node still waits for the answer. */
  hasCaller?: boolean;
}

/** A request as one kind of message makes it. It becomes a job. */
export interface Step {
  node: FlowNode;
  request: Request;
  causes: Cause[];
  gaps: Remark[];
  warnings: Remark[];
}

/** What a node does with a message. */
export interface Passage {
  /** By output. */
  routes: (Route | undefined)[];
  /** A sentence on what it does beyond the message, which is lost. */
  loss?: string;
}

export const withGap = (route: Route, node: FlowNode, text: string): Route => ({
  ...route,
  gaps: [...route.gaps, { node, text }],
});

/** For a node that is not understood: anything may come out of any of its outputs. */
export function anyRoutes(route: Route, node: FlowNode, text: string): Route[] {
  const onward = { ...withGap(route, node, text), isOpaque: true };
  return node.wires.map(() => onward);
}
