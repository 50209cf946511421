import { plural } from "@belfry/model";
import type { Harvest } from "../harvest/harvest.ts";
import type { Importer } from "../importer.ts";
import { readJson } from "../json.ts";
import { type FlowNode, labelOf, placeOf, readFlows } from "./flows.ts";
import { addJobs } from "./jobs.ts";
import { isUnderstood, noEquivalent } from "./passages.ts";
import { anyRoutes, type Step, withGap } from "./route.ts";
import { cronPlusDepartures, type Departure, hookDepartures, injectDepartures, unscheduled } from "./starts.ts";
import { Tracer } from "./tracer.ts";

/** Also after a line that was copied along with it, so that the refusal can name that line. */
const OPENS_JSON = /^\s*((```|\/[/*]).*\n\s*)?[[{]/;
/** They arrange or explain a flow, or show what a run's record shows. */
const SILENT = /^(tab|group|comment|debug|junction|global-config)$/;
const FOLLOWED = /^(inject|cronplus|http in|http request|catch|link call)$/;

export const nodeRed: Importer = {
  recognises: ({ text }) =>
    OPENS_JSON.test(text) && /"wires"\s*:|"type"\s*:\s*"(tab|inject|cronplus|http request)"/i.test(text),

  read({ text }, harvest) {
    const nodes = readFlows(readJson(text), harvest);
    const tracer = new Tracer(nodes);
    const idle = traceAll(nodes, tracer);
    addJobs(tracer.steps, harvest);
    noteTheRest(nodes, tracer, idle, harvest);
  },
};

const isForeign = (node: FlowNode) =>
  !isUnderstood(node) && !node.subflow && !FOLLOWED.test(node.type) && !SILENT.test(node.type);

/** Answers the starts that lead to no request. */
function traceAll(nodes: readonly FlowNode[], tracer: Tracer): Set<FlowNode> {
  const fed = new Set(nodes.flatMap((node) => [...node.wires.flat(), ...(node.subflow?.entries ?? [])]));
  const idle = new Set<FlowNode>();
  function traceEach(isStart: (node: FlowNode) => boolean, departuresOf: (node: FlowNode) => Departure[]) {
    for (const node of nodes) {
      if (!isStart(node)) continue;
      const reached = tracer.trace(node, departuresOf(node));
      if (reached.size === 0) idle.add(node);
      if (node.type === "http in") refuseFanOut(node, reached);
    }
  }
  const commanded = (node: FlowNode) => (departure: Departure) => {
    const text = `Messages can change the schedules of the ${labelOf(node)}, and those of a job are fixed.`;
    return fed.has(node) ? { ...departure, route: withGap(departure.route, node, text) } : departure;
  };
  const foreignDepartures = (node: FlowNode) =>
    anyRoutes(unscheduled(node), node, noEquivalent(node)).map((route, output) => ({ route, output }));
  const strandedDepartures = (node: FlowNode) => [
    { route: withGap(unscheduled(node), node, "No message in this file reaches its node."), output: 0 },
  ];
  const isLeft = (type: string) => (node: FlowNode) => node.type === type && !tracer.visited.has(node);

  traceEach((node) => node.type === "inject", injectDepartures);
  traceEach(
    (node) => node.type === "cronplus",
    (node) => cronPlusDepartures(node).map(commanded(node)),
  );
  traceEach((node) => isForeign(node) && !fed.has(node), foreignDepartures);
  // Last, since only now is it known which of them receive a callback.
  traceEach(isLeft("http in"), hookDepartures);
  traceEach((node) => isLeft("http request")(node) && !fed.has(node), strandedDepartures);
  traceEach(isLeft("http request"), strandedDepartures);
  return idle;
}

function refuseFanOut(node: FlowNode, reached: Set<Step>): void {
  const hooked = [...reached].filter(({ causes }) => causes.some((cause) => "headers" in cause && cause.node === node));
  const live = hooked.filter(({ gaps }) => gaps.length === 0);
  const text = `One call of the ${labelOf(node)} started ${live.length} requests, and a hook starts one job.`;
  if (live.length > 1) for (const step of live) step.gaps.push({ node, text });
}

/** Every node that no job stands for is named. */
function noteTheRest(nodes: readonly FlowNode[], tracer: Tracer, idle: Set<FlowNode>, harvest: Harvest): void {
  const configurations: string[] = [];
  for (const node of nodes) {
    const note = (text: string) => harvest.note("warning", text, placeOf(node));
    const loss = tracer.losses.get(node);
    if (loss) note(loss);
    else if (SILENT.test(node.type)) continue;
    else if (isForeign(node) && !node.fields.has("wires")) configurations.push(node.type);
    else if (isForeign(node)) note(noEquivalent(node));
    else if (idle.has(node)) note(`The ${labelOf(node)} leads to no HTTP request, so no job comes of it.`);
    else if (!tracer.visited.has(node)) note(`No imported start leads to the ${labelOf(node)}, so it was left out.`);
  }
  if (configurations.length > 0) {
    const types = [...new Set(configurations)].slice(0, 20).join(", ");
    harvest.note("info", `Left out: ${plural(configurations.length, "configuration node")} (${types}).`);
  }
}
