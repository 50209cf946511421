import { textIn } from "./fields.ts";
import { append, type FlowNode } from "./flows.ts";

/** The catch nodes, and whose errors each of them gets. */
export class Catches {
  /** By what they watch: a tab or subflow instance, a group, or a single node. */
  readonly #byScope = new Map<string, FlowNode[]>();

  constructor(nodes: readonly FlowNode[]) {
    for (const node of nodes) {
      if (node.type === "catch") for (const scope of scopesOf(node)) append(this.#byScope, scope, node);
    }
  }

  /** An error that a subflow does not catch becomes that of its instance. */
  of(node: FlowNode): FlowNode[] {
    const inScope = ["", ...[node, ...node.groups].map(({ fields }) => fields.text("id"))].flatMap(
      (id) => this.#byScope.get(within(node, id)) ?? [],
    );
    const isActive = ({ fields }: FlowNode) => !fields.flag("d");
    // The nearest come first, and one for uncaught errors is passed over once any other kind has had the error.
    const ordered = inScope.toSorted((a, b) => distance(a, node) - distance(b, node) || +isLast(a) - +isLast(b));
    const first = ordered.find(isActive);
    const catchers = first && !isLast(first) ? ordered.filter((catcher) => !isLast(catcher)) : ordered;
    return first || !node.holder?.subflow ? catchers : [...catchers, ...this.of(node.holder)];
  }
}

const isLast = ({ fields }: FlowNode) => fields.flag("uncaught");

const within = ({ holder }: FlowNode, id: string) => `${holder?.id}\n${id}`;

function scopesOf(catcher: FlowNode): Set<string> {
  const { fields, groups } = catcher;
  const group = fields.word("scope") === "group" ? groups[0]?.fields.text("id") : undefined;
  const ids = Array.isArray(fields.get("scope")) ? fields.list("scope").map(textIn) : [group ?? ""];
  return new Set(ids.map((id) => within(catcher, id)));
}

function distance({ groups: [group] }: FlowNode, { groups }: FlowNode): number {
  return group && groups.includes(group) ? groups.indexOf(group) : groups.length;
}
