import { Aftermath } from "./aftermath.ts";
import { Catches } from "./catches.ts";
import { Endpoints } from "./endpoints.ts";
import { type FlowNode, holdersOf, labelOf } from "./flows.ts";
import { pass } from "./passages.ts";
import { readRequest } from "./request.ts";
import { anyRoutes, type Outcome, type Route, type Step, withGap } from "./route.ts";
import { type Departure, incomingMessage } from "./starts.ts";
import { ALL_ENDS, ANSWERS, NO_ANSWER, SUCCESSES } from "./statuses.ts";
import { fingerprint, Late } from "./values.ts";

const LONGEST_PATH = 300;
/** Effort counts the characters of the nodes and messages that were looked at, and these besides. */
const EFFORT_PER_VISIT = 500;
const EFFORT_PER_JOB = 3000;
const EFFORT_PER_RULE = 1500;
const EFFORT_PER_START = 3_000_000;
const EFFORT_PER_FILE = 50_000_000;

/** Follows messages along the wires, and finds the requests that they would make. */
export class Tracer {
  readonly steps: Step[] = [];
  readonly visited = new Set<FlowNode>();
  /** For the nodes that do something which no job does, a sentence on that. */
  readonly losses = new Map<FlowNode, string>();
  readonly #byKey = new Map<string, Step>();
  readonly #byId: Map<string, FlowNode>;
  readonly #endpoints: Endpoints;
  readonly #catches: Catches;
  readonly #aftermath: Aftermath;
  /** The way to the node that is being looked at. */
  readonly #trail = new Set<string>();
  #reached = new Set<Step>();
  #effort = 0;
  #allowance = 0;
  #isCutShort = false;

  constructor(nodes: readonly FlowNode[]) {
    this.#byId = new Map(nodes.map((node) => [node.id, node]));
    this.#endpoints = new Endpoints(nodes);
    this.#catches = new Catches(nodes);
    this.#aftermath = new Aftermath(nodes);
  }

  /** Answers the steps that a node's own messages lead to. */
  trace(node: FlowNode, departures: readonly Departure[]): Set<Step> {
    this.#reached = new Set();
    this.#isCutShort = false;
    this.#allowance = Math.min(this.#effort + EFFORT_PER_START, EFFORT_PER_FILE);
    for (const { route, output } of departures) {
      if (node.type === "http request") this.#visit(node, route);
      else this.#send(node.wires[output], this.#enter(node, route));
    }
    if (this.#isCutShort) {
      const text = `The paths from the ${labelOf(node)} are too long or too many to follow to their end.`;
      this.losses.set(node, text);
      for (const step of this.#reached) step.gaps.push({ node, text });
    }
    return this.#reached;
  }

  #send(targets: readonly FlowNode[] | undefined, route: Route): void {
    for (const target of targets ?? []) {
      if (this.#isCutShort) return;
      this.#visit(target, route);
    }
  }

  #enter(node: FlowNode, route: Route): Route {
    this.visited.add(node);
    const off = [node, ...holdersOf(node)].find(({ fields, type }) => fields.flag(type === "tab" ? "disabled" : "d"));
    if (!off || route.isOff) return route;
    const what = off.type === "tab" ? "Its tab" : `The ${labelOf(off)}`;
    return { ...withGap(route, off, `${what} is disabled in Node-RED.`), isOff: true };
  }

  #visit(node: FlowNode, arriving: Route): void {
    const place = [...arriving.calls, node].map(({ id }) => id).join("\n");
    this.#effort += EFFORT_PER_VISIT + node.size + place.length + fingerprint(arriving.message).length;
    if (node.type === "switch") this.#effort += EFFORT_PER_RULE * node.fields.list("rules").length;
    this.#isCutShort ||= this.#effort > this.#allowance || this.#trail.size >= LONGEST_PATH;
    if (this.#isCutShort) return;
    if (this.#trail.has(place)) {
      this.#closeLoop(node, arriving);
      return;
    }
    this.#trail.add(place);
    this.#process(node, this.#enter(node, arriving));
    this.#trail.delete(place);
  }

  #process(node: FlowNode, route: Route): void {
    const { type, fields } = node;
    if (type === "http request") this.#request(node, route);
    else if (node.subflow) this.#send(node.subflow.entries, route);
    else if (type === "catch" || type === "http in") this.#send(node.wires[0], route);
    else if (type === "link call") this.#call(node, route);
    else if (type === "link out" && fields.word("mode") === "return") {
      this.#send(route.calls.at(-1)?.wires[0], { ...route, calls: route.calls.slice(0, -1) });
    } else {
      const { routes, loss } = pass(node, route);
      if (loss) this.#lose(node, route, loss);
      for (const [output, onward] of routes.entries()) if (onward) this.#send(node.wires[output], onward);
    }
  }

  #call(node: FlowNode, route: Route): void {
    const [id] = node.fields.word("linkType") === "dynamic" ? [] : node.fields.list("links");
    const target =
      this.#byId.get(node.holder?.subflow ? `${node.holder.id}/${id}` : `${id}`) ?? this.#byId.get(`${id}`);
    if (route.calls.includes(node)) this.#closeLoop(node, route);
    else if (target) this.#visit(target, { ...route, calls: [...route.calls, node] });
    else {
      const text = `The ${labelOf(node)} has no fixed target in this file.`;
      this.#lose(node, route, text);
      this.#send(node.wires[0], anyRoutes(route, node, text)[0] ?? route);
    }
  }

  #lose(node: FlowNode, { cause, isOff }: Route, text: string): void {
    this.losses.set(node, text);
    if ("step" in cause && !isOff) cause.step.gaps.push({ node, text: `What follows its request is lost. ${text}` });
  }

  #closeLoop(node: FlowNode, route: Route): void {
    const { cause, gaps } = route;
    const text = `The wires lead back to the ${labelOf(node)}, and jobs cannot form a loop. To try again, use "retry".`;
    // A catch node for a whole tab also gets the errors of the request that reports errors.
    if (cause.kind === "error" && gaps.length === 0) cause.step.warnings.push({ node, text });
    else if ("step" in cause) this.#lose(node, route, text);
    else {
      this.#lose(node, route, text);
      this.#isCutShort = true;
    }
  }

  #request(node: FlowNode, route: Route): void {
    const { cause, message, gaps, calls } = route;
    const request = readRequest(node, message);
    const endpoints = this.#endpoints.claim(request);
    const catchers = this.#catches.of(node);
    const answered = this.#aftermath.answered(node, message);
    const caught = catchers.length > 0 ? this.#aftermath.caught(node, message) : answered;
    const key = fingerprint([
      [node, ...calls].map(({ id }) => id),
      [request, answered, caught, route.hasCaller === true],
      gaps.map(({ node, text }) => [node.id, text]),
      cause.kind === "hook" ? [cause.node.id, cause.headers] : cause.kind === "start" ? cause.timezone : undefined,
    ]);
    this.#effort += key.length;
    const known = this.#byKey.get(key);
    const step = known ?? { node, request, causes: [], gaps: [...gaps], warnings: [] };
    step.causes.push(cause);
    this.#reached.add(step);
    if (known) return;
    this.#effort += EFFORT_PER_JOB;
    this.#byKey.set(key, step);
    this.steps.push(step);

    const after = (kind: Outcome["kind"], statuses: readonly number[]) => ({
      ...route,
      cause: { kind, step, statuses, tests: [] },
    });
    const ends = node.fields.flag("senderr") ? ANSWERS : ALL_ENDS;
    this.#send(node.wires[0], { ...after("response", ends), message: answered });
    // Many requests share what reports their errors, so one's gaps are not handed on to it.
    this.#send(catchers, { ...after("error", [NO_ANSWER]), message: caught, calls: [], gaps: [], isOff: false });
    for (const endpoint of endpoints) {
      const incoming = incomingMessage(endpoint, new Late("upstream", ["output"]));
      this.#visit(endpoint, { ...after("callback", SUCCESSES), message: incoming, calls: [], hasCaller: false });
    }
  }
}
