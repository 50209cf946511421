import { invalidAt, quote } from "@belfry/model";
import type { JobFields } from "../harvest/draft.ts";
import type { Harvest } from "../harvest/harvest.ts";
import type { Place } from "../importer.ts";

/** Where a call runs: `""` in the scheduler's own process, `HOST` at once there, `HOST:QUEUE` in that host's queue. */
export class Addresses {
  /** Host names ignore letter case and nodes' names do not, so the first spelling holds. */
  readonly #nodes = new Map<string, string>();

  constructor(private readonly harvest: Harvest) {}

  read(address: string, place: Place): Pick<JobFields, "node" | "queue" | "overlap"> {
    if (/^["“”]{2}$/.test(address)) return { node: "primary", overlap: "allow" };
    const [, host, queue] = /^(\w[\w.-]*)(?: *: *([\w. -]+))?$/.exec(address) ?? [];
    if (!host || /^(any|all|primary)$/i.test(host)) {
      throw invalidAt("", `${quote(address)} cannot be an address here. Write HOST, HOST:QUEUE or "".`);
    }
    const node = this.#nodes.get(host.toLowerCase()) ?? host;
    if (!this.#nodes.has(host.toLowerCase())) {
      const remedy = `Start Belfry there with --node ${node}, or set their node to any.`;
      this.harvest.note("warning", `The jobs for ${node} wait until a node has that name. ${remedy}`, place);
      this.#nodes.set(host.toLowerCase(), node);
    }
    if (!queue) return { node, overlap: "allow" };
    return { node, queue: this.harvest.queue(`${host}.${queue}`.toLowerCase(), 1, place), overlap: "queue" };
  }
}
