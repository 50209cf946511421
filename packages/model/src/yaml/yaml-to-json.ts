import type * as Yaml from "yaml";
import { messageOf, Refusal } from "../refusal.ts";

export type Converted = { json: string } | { fault: string };

/** For what `yamlToJson` throws, or what ends its thread. */
export function unreadableYaml(error: unknown): Refusal {
  const [cause] = messageOf(error).split("\n");
  return new Refusal("invalid", `The YAML cannot be read: ${cause}. Use fewer aliases, split it, or send JSON.`);
}

export function convertedDocument(converted: Converted): unknown {
  if ("json" in converted) return JSON.parse(converted.json);
  throw new Refusal("invalid", converted.fault);
}

/** This function's text is what a worker thread runs, so it may use nothing from outside itself. */
export function yamlToJson(yaml: typeof Yaml, text: string, maxLength: number): Converted {
  const MAX_ALIASES = 10_000;
  const QUOTE_IT = "If it is text, put it in quotes.";
  const ADVICE: Partial<Record<Yaml.ErrorCode, string>> = {
    BLOCK_AS_IMPLICIT_KEY:
      'A second ": " follows this key. Quote a value that holds one, and end lines with LF or CRLF.',
    MULTILINE_IMPLICIT_KEY:
      'This line is not "key: value". Put a plain space after the colon, or remove what is not YAML.',
    DUPLICATE_KEY: "This key stands twice. Remove one.",
    MULTIPLE_DOCS: 'A second document starts here. Put all jobs into one list under "jobs".',
    NON_STRING_KEY: 'A key must be text. A template that starts with "{{" needs quotes around it.',
    TAB_AS_INDENT: "YAML is indented with spaces. Replace the tab.",
  };

  const lineCounter = new yaml.LineCounter();
  const options = { lineCounter, prettyErrors: false, merge: true, resolveKnownTags: false };
  const document = yaml.parseDocument(text, { ...options, schema: "core", stringKeys: true });

  function faultAt(offset: number, message: string): Converted {
    const { line, col } = lineCounter.linePos(offset);
    return { fault: `Line ${line}, column ${col}: ${message}` };
  }

  const anchors = new Set<string | undefined>();
  function faultOf(node: Yaml.Node, isKey: boolean): string | undefined {
    if (yaml.isAlias(node)) {
      return anchors.has(node.source) ? undefined : `"*" starts an alias, but no anchor has this name. ${QUOTE_IT}`;
    }
    anchors.add(node.anchor);
    if (!yaml.isScalar(node)) return undefined;
    const { value, source = "" } = node;
    if (isKey && value === "__proto__") return 'JavaScript reserves the key "__proto__". Rename it.';
    if (typeof value !== "number") return undefined;
    const losesDigits = /^[-+]?0\d/.test(source) || (/^[-+]?\d+$/.test(source) && !Number.isSafeInteger(value));
    return losesDigits || !Number.isFinite(value)
      ? `As a number, ${source} cannot be kept as it is. ${QUOTE_IT}`
      : undefined;
  }

  let refusal: Converted | undefined;
  yaml.visit(document, {
    Node(key, node) {
      const fault = faultOf(node, key === "key");
      if (fault) refusal = faultAt(node.range?.[0] ?? 0, fault);
      return fault ? yaml.visit.BREAK : undefined;
    },
  });
  if (refusal) return refusal;
  const [error] = [...document.errors, ...document.warnings];
  if (error) return faultAt(error.pos[0], ADVICE[error.code] ?? `${error.message}.`);
  if (document.contents === null) return { fault: 'The YAML is empty. A bundle has its jobs under "jobs".' };

  let length = 0;
  const json = JSON.stringify(document.toJS({ maxAliasCount: MAX_ALIASES }), (key, value) => {
    length += key.length + (typeof value === "string" ? value.length : 0) + 2;
    if (length > maxLength) throw new Error("with its aliases written out, it is larger than a bundle may be");
    return value;
  });
  return { json };
}
