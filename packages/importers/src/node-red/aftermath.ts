import type { FlowNode } from "./flows.ts";
import { STEERING } from "./request.ts";
import {
  copyMessage,
  Joined,
  join,
  Late,
  type Message,
  partsOf,
  RESPONSE_HEADERS,
  STATUS,
  Unknown,
  type Value,
  valueAt,
} from "./values.ts";

const READERS = /^(change|function|http request|json|switch|template)$/;
const EARLIER = new Unknown("a value from before the last request, and a job sees only the one that it follows");

/** What a message holds after a request. */
export class Aftermath {
  readonly #mayBeRead = new Set(["payload", "headers", "template", ...STEERING]);

  constructor(nodes: readonly FlowNode[]) {
    for (const { type, fields } of nodes) {
      if (!READERS.test(type)) continue;
      const texts = ["rules", "property", "to", "func", "url", "headers", "template"].map((key) => fields.text(key));
      for (const word of texts.join(" ").split(/\\[nrt]|\W/)) this.#mayBeRead.add(word);
    }
  }

  /** As the node's output sends it on. */
  answered(node: FlowNode, before: Message): Message {
    const format = node.fields.word("ret");
    const payload = new Late("upstream", ["output"], format === "obj" ? undefined : "text");
    return this.#kept(before)
      .set("payload", format === "bin" ? new Unknown("a binary response") : payload)
      .set("statusCode", STATUS)
      .set("headers", RESPONSE_HEADERS)
      .set("responseUrl", new Unknown("msg.responseUrl"))
      .set("responseCookies", new Unknown("msg.responseCookies"))
      .set("redirectList", new Unknown("msg.redirectList"));
  }

  /** As a catch node gets it. */
  caught({ fields }: FlowNode, before: Message): Message {
    const source = new Map<string, Value>(["id", "type", "name"].map((key) => [key, fields.text(key)]));
    const error = new Map<string, Value>([
      ["message", new Late("upstream", ["reason"])],
      ["source", source.set("count", 1)],
      ["code", new Unknown("msg.error.code")],
      ["stack", new Unknown("msg.error.stack")],
    ]);
    return this.#kept(before).set("error", error).set("statusCode", EARLIER);
  }

  /** What no node reads is dropped, so that messages which differ only in that share their jobs. */
  #kept(before: Message): Message {
    const isRead = (key: string) => this.#mayBeRead.has(key) || /\W/.test(key);
    const kept = [...before].filter(
      ([key, value]) => isRead(key) && !(key === "headers" && value === RESPONSE_HEADERS),
    );
    const message = copyMessage(new Map(kept), aged);
    const wasCaught = valueAt(message, ["error", "source"]) instanceof Map;
    return wasCaught ? message.set("error", EARLIER) : message;
  }
}

function aged(value: Value): Value {
  if (value instanceof Joined) return join(partsOf(value).map(aged));
  return value instanceof Late && (value.root === "upstream" || value.root === "params") ? EARLIER : value;
}
