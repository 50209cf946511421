import { type Json, quote, Refusal } from "@belfry/model";
import type { Harvest } from "../harvest/harvest.ts";
import type { Place } from "../importer.ts";
import { Fields, listIn, textIn } from "./fields.ts";

/** Counted with a copy of each subflow for each use. */
const MOST_NODES = 100_000;
const DEEPEST_NESTING = 20;

export interface FlowNode {
  /** Within a subflow, it starts with the ids of the instances around it. */
  id: string;
  type: string;
  name: string;
  fields: Fields;
  /** The length of its JSON. */
  size: number;
  /** For each output, the nodes that it leads to. Those of links and subflows are included. */
  wires: FlowNode[][];
  /** Its tab, or the subflow instance that it belongs to. */
  holder?: FlowNode;
  /** From the innermost outwards. */
  groups: FlowNode[];
  /** Of a subflow instance: the subflow's own settings, and the nodes that its input leads to. */
  subflow?: { fields: Fields; entries: FlowNode[] };
}

type Entry = Pick<FlowNode, "id" | "type" | "name" | "fields" | "size">;

export const labelOf = ({ type, name }: FlowNode) =>
  `${type.startsWith("subflow:") ? "subflow" : type.slice(0, 80)} node${name && ` ${quote(name)}`}`;

export const holdersOf = ({ holder }: FlowNode): FlowNode[] => (holder ? [holder, ...holdersOf(holder)] : []);

export function placeOf(node: FlowNode): Place {
  const names = [...holdersOf(node).reverse(), node].map(({ name, type }) => (name || type).slice(0, 80));
  return { path: `${names.join("/")} (${node.fields.text("id").slice(0, 80)})` };
}

/** The nodes of an export, wired up, with each subflow written out where it is used. */
export function readFlows(document: Json, harvest: Harvest): FlowNode[] {
  const entries = readEntries(document, harvest);
  const members = new Map<string, Entry[]>();
  for (const entry of entries.values()) {
    const container = entries.get(entry.fields.text("z"));
    const key = container?.type === "subflow" ? container.id : "";
    if (entry.type !== "subflow") append(members, key, entry);
  }
  const all: FlowNode[] = [];

  function build(subflowId: string, instance?: FlowNode): Map<string, FlowNode> {
    const nodes = new Map<string, FlowNode>();
    for (const entry of members.get(subflowId) ?? []) {
      const id = instance ? `${instance.id}/${entry.id}` : entry.id;
      const node = { ...entry, id, wires: [], groups: [], holder: instance };
      nodes.set(entry.id, node);
      if (all.push(node) > MOST_NODES) throw tooLarge(`it has over ${MOST_NODES.toLocaleString("en-US")} nodes`);
    }
    connect(nodes);
    for (const node of nodes.values()) {
      const subflow = node.type.startsWith("subflow:") && entries.get(node.fields.text("type").trim().slice(8));
      if (!subflow) continue;
      if (holdersOf(node).length > DEEPEST_NESTING) throw tooLarge("it never ends, for a subflow contains itself");
      node.name ||= subflow.name;
      plugIn(node, subflow.fields, build(subflow.id, node));
    }
    return nodes;
  }

  build("");
  return all;
}

const tooLarge = (why: string) =>
  new Refusal("invalid", `With its subflows written out, ${why}. Export fewer flows at a time.`);

export function append<Key, Item>(lists: Map<Key, Item[]>, key: Key, item: Item): void {
  const list = lists.get(key);
  if (list) list.push(item);
  else lists.set(key, [item]);
}

function readEntries(document: Json, harvest: Harvest): Map<string, Entry> {
  const list = Array.isArray(document) ? document : new Fields(document).get("flows");
  if (!Array.isArray(list)) {
    throw new Refusal("invalid", 'A Node-RED export is a list of nodes, or has one under "flows". This has neither.');
  }
  const entries = new Map<string, Entry>();
  for (const [index, json] of list.entries()) {
    const fields = new Fields(json);
    const [id, type] = [fields.text("id"), fields.word("type")];
    const leaveOut = (why: string) => harvest.note("error", `This entry was left out: ${why}.`, { path: `[${index}]` });
    if (!id || !type) leaveOut('a node needs an "id" and a "type"');
    else if (entries.has(id)) leaveOut(`an earlier node has the id ${quote(id)} too`);
    else {
      const name = fields.text(type === "tab" ? "label" : "name").trim();
      entries.set(id, { id, type, name, fields, size: JSON.stringify(json).length });
    }
  }
  return entries;
}

function connect(nodes: Map<string, FlowNode>): void {
  const find = (ids: Json) => listIn(ids).flatMap((id) => nodes.get(textIn(id)) ?? []);
  const links = new Map<FlowNode, FlowNode[]>();
  for (const node of nodes.values()) {
    const { fields, type } = node;
    node.wires = fields.list("wires").map(find);
    const tab = nodes.get(fields.text("z"));
    if (tab?.type === "tab" && type !== "tab") node.holder = tab;
    let group = nodes.get(fields.text("g"));
    for (; group && node.groups.length < DEEPEST_NESTING; group = nodes.get(group.fields.text("g"))) {
      node.groups.push(group);
    }
    // Either end of a link may be the only one that names the other.
    for (const other of find(fields.list("links"))) {
      if (type === "link out" && other.type === "link in") append(links, node, other);
      if (type === "link in" && other.type === "link out") append(links, other, node);
    }
  }
  for (const [linkOut, targets] of links) linkOut.wires = [[...new Set(targets)]];
}

function plugIn(instance: FlowNode, subflow: Fields, inner: Map<string, FlowNode>): void {
  const ends = (port: Fields | undefined) => port?.records("wires") ?? [];
  const entries = ends(subflow.records("in")[0]).flatMap((end) => inner.get(end.text("id")) ?? []);
  for (const [index, output] of subflow.records("out").entries()) {
    // The nodes behind the instance are shared, so that nesting cannot multiply the wires.
    const exit = { ...instance, id: `${instance.id}>${index}`, type: "junction", subflow: undefined };
    exit.wires = [instance.wires[index] ?? []];
    for (const end of ends(output)) {
      if (end.text("id") === subflow.text("id")) entries.push(exit);
      else inner.get(end.text("id"))?.wires[Number(end.text("port"))]?.push(exit);
    }
  }
  instance.subflow = { fields: subflow, entries };
}
