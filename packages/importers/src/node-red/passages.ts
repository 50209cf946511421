import { passChange, passJson, passTemplate } from "./editing-nodes.ts";
import { type FlowNode, labelOf } from "./flows.ts";
import { passFunction } from "./function-node.ts";
import { anyRoutes, type Passage, type Route, withGap } from "./route.ts";
import { passSwitch } from "./switch-node.ts";

type Pass = (node: FlowNode, route: Route) => Passage;

const passOn: Pass = (_, route) => ({ routes: [route] });

/** It changes when a message arrives, but not what it holds. */
const passDelay: Pass = (node, route) => ({
  routes: [withGap(route, node, `The ${labelOf(node)} holds messages back, and a job starts at once.`)],
});

const passResponse: Pass = (node, { cause, hasCaller }) => ({
  routes: [],
  loss:
    hasCaller && cause.kind !== "hook"
      ? `The ${labelOf(node)} answers the caller after the request, and a hook answers before it.`
      : undefined,
});

const PASSES = new Map<string, Pass>(
  Object.entries({
    change: passChange,
    debug: passOn,
    delay: passDelay,
    function: passFunction,
    "http response": passResponse,
    json: passJson,
    junction: passOn,
    "link in": passOn,
    "link out": passOn,
    switch: passSwitch,
    template: passTemplate,
  }),
);

/** These work on messages alone, so nothing is lost where no request follows them. */
const WITHOUT_EFFECT = /^(batch|csv|html|join|range|rbe|sort|split|trigger|xml|yaml)$/;

export const isUnderstood = ({ type }: FlowNode) => PASSES.has(type);

export const noEquivalent = (node: FlowNode) => `Belfry has no equivalent of the ${labelOf(node)}.`;

/** For any node but a request, a subflow or a link call. */
export function pass(node: FlowNode, route: Route): Passage {
  const known = PASSES.get(node.type);
  if (known) return known(node, route);
  const gap = noEquivalent(node);
  return { routes: anyRoutes(route, node, gap), loss: WITHOUT_EFFECT.test(node.type) ? undefined : gap };
}
