import { Refusal } from "@belfry/model";
import type { Fields } from "./fields.ts";
import { type FlowNode, labelOf } from "./flows.ts";
import { type Route, withGap } from "./route.ts";
import { cronPlusTiming, injectTiming, type Timing } from "./schedules.ts";
import { typedValue } from "./settings.ts";
import { assign, Late, type Message, readPath, Unknown, type Value } from "./values.ts";

/** A message that a node sends of its own accord, and the output that it takes. */
export interface Departure {
  route: Route;
  output: number;
}

function departure(node: FlowNode, name: string, message: Message, timing: () => Timing): Route {
  const route: Route = { cause: { kind: "start", node, name, schedules: [] }, message, gaps: [], calls: [] };
  try {
    return { ...route, cause: { kind: "start", node, name, ...timing() } };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const why = error.details.faults?.[0]?.message ?? error.message;
    return withGap(route, node, `The schedule of the ${labelOf(node)} was left out. ${why}`);
  }
}

export const unscheduled = (node: FlowNode) => departure(node, node.name, new Map(), () => ({ schedules: [] }));

export function injectDepartures(node: FlowNode): Departure[] {
  const { fields } = node;
  const message: Message = new Map();
  // The payload and the topic stand among the node's own settings, and older nodes have only these.
  const own = (name: string) =>
    typedValue(fields.text(name), name === "payload" ? fields.word("payloadType") : "str", node, message);
  if (!fields.has("props")) for (const name of ["payload", "topic"]) message.set(name, own(name));
  for (const property of fields.records("props")) {
    const name = property.text("p");
    const isOwn = !property.has("v") && (name === "payload" || name === "topic");
    const path = readPath(name);
    if (path)
      assign(message, path, isOwn ? own(name) : typedValue(property.text("v"), property.word("vt"), node, message));
  }
  return [{ route: departure(node, node.name, message, () => injectTiming(node)), output: 0 }];
}

export function cronPlusDepartures(node: FlowNode): Departure[] {
  const { fields } = node;
  const fansOut = fields.word("commandResponseMsgOutput") === "fanout";
  // The oldest nodes have one schedule, among their own settings.
  return (fields.has("options") ? fields.records("options") : [fields]).map((option, index) => {
    const message: Message = new Map([["topic", option.text("topic") || option.text("name")]]);
    assign(message, readPath(fields.text("outputField")) ?? ["payload"], cronPlusPayload(option, node));
    const route = departure(node, option.text("name") || node.name, message, () => cronPlusTiming(node, option));
    return { route, output: fansOut ? index : 0 };
  });
}

function cronPlusPayload(option: Fields, node: FlowNode): Value {
  const type = option.word("payloadType") || option.word("type") || "default";
  if (type === "default") return new Unknown("the report on its own schedule that cron-plus sends as the payload");
  return typedValue(option.text("payload"), type, node, new Map());
}

/** What an `http in` node sends, where `fields` stands for the query of a GET and for any other method's body. */
export function incomingMessage(node: FlowNode, fields: Late): Message {
  const method = methodOf(node);
  const request: Message = new Map<string, Value>([
    ["headers", new Late("upstream", ["headers"])],
    ["method", method],
    ["query", method === "GET" || fields.root === "params" ? fields : new Unknown("the query of a callback")],
    ["body", fields],
    ...["params", "cookies", "files", "ip", "url", "originalUrl", "path", "hostname"].map(
      (key) => [key, new Unknown(`msg.req.${key}`)] as const,
    ),
  ]);
  return new Map<string, Value>([
    ["payload", fields],
    ["req", request],
  ]);
}

export const methodOf = ({ fields }: FlowNode) => fields.word("method").toUpperCase() || "GET";

export function hookDepartures(node: FlowNode): Departure[] {
  const message = incomingMessage(node, new Late("params", []));
  return [
    { route: { cause: { kind: "hook", node, headers: [] }, message, gaps: [], calls: [], hasCaller: true }, output: 0 },
  ];
}
