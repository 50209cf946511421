import { unescape as percentDecode } from "node:querystring";
import { quote } from "@belfry/model";
import { append, type FlowNode } from "./flows.ts";
import type { Request } from "./request.ts";
import { setting } from "./settings.ts";
import { methodOf } from "./starts.ts";
import { CALLBACK_URL, copy, copyMessage, Joined, join, Late, type Part, partsOf, type Value } from "./values.ts";

/** A URL up to its query, also one that is encoded as a value in another's query. */
const URL_IN_TEXT = /(https?(?::\/\/|%3A%2F%2F)(?:(?!%3F)[^\s"'<>&?#\\]){1,1000})/i;
const MOST_SEGMENTS = 12;

const segmentsOf = (path: string) => path.toLowerCase().split("/").filter(Boolean);

/** The `http in` nodes. Nothing ties one to the request that it answers but the path of a URL in that request. */
export class Endpoints {
  /** By their path up to its first parameter, which is written as a colon. */
  readonly #nodes = new Map<string, FlowNode[]>();

  constructor(nodes: readonly FlowNode[]) {
    for (const node of nodes) {
      const path = node.type === "http in" && setting(node.fields.text("url").trim(), node);
      if (typeof path === "string") append(this.#nodes, segmentsOf(path.replace(/:.*/s, ":")).join("/"), node);
    }
  }

  /** Puts the run's callback URL in the place of each URL that leads to one of the nodes, and answers those nodes. */
  claim(request: Request): FlowNode[] {
    if (this.#nodes.size === 0) return [];
    const found = new Set<FlowNode[]>();
    const leadsBack = (path: string) => {
      const { nodes, isExact } = this.#at(path) ?? {};
      if (nodes && !isExact) request.needs.push(`a check that ${quote(path)} is the path of its callback`);
      if (nodes) found.add(nodes);
      return nodes !== undefined;
    };
    const inText = (text: string, skipsFirst: boolean) =>
      text.split(URL_IN_TEXT).map((piece, at) => {
        const path = at % 2 && !(skipsFirst && at === 1) ? percentDecode(piece).replace(/^\w+:\/\/[^/]*/, "") : "";
        return path && leadsBack(path) ? CALLBACK_URL : piece;
      });
    const replace = (value: Value, isTarget = false): Value => {
      if (typeof value !== "string" && !(value instanceof Joined)) return value;
      const parts: Part[] = [];
      for (const [at, part] of partsOf(value).entries()) {
        const base = parts.at(-1);
        const followsBase = base instanceof Late && base.root === "vars" && !(isTarget && at === 1);
        const [path = ""] = (followsBase && typeof part === "string" && /^\/[^\s"'<>&?#\\]+/.exec(part)) || [];
        if (typeof part !== "string") parts.push(part);
        else if (path && leadsBack(path)) parts.splice(-1, 1, CALLBACK_URL, part.slice(path.length));
        else parts.push(...inText(part, isTarget && at === 0));
      }
      return join(parts);
    };
    request.url = replace(request.url, true);
    request.headers = copyMessage(request.headers, replace);
    if (request.content) request.content.value = copy(request.content.value, replace);

    const nodes = [...found].flat();
    if (found.size > 1) request.needs.push("several callback URLs, where a run has one and ?status=failure");
    if (nodes.some((node) => !/^(GET|POST)$/.test(methodOf(node)))) request.needs.push("a callback by GET or POST");
    request.hasCallback = nodes.length > 0;
    return nodes;
  }

  /** Node-RED's settings may put a root before all paths, so the end of one can match too. */
  #at(path: string) {
    const segments = segmentsOf(path).slice(0, MOST_SEGMENTS);
    for (let from = 0; from < segments.length; from++) {
      for (let to = segments.length; to > from; to--) {
        const isWhole = to === segments.length;
        const nodes = this.#nodes.get(segments.slice(from, to).join("/") + (isWhole ? "" : "/:"));
        if (nodes) return { nodes, isExact: from === 0 && isWhole };
      }
    }
    return undefined;
  }
}
