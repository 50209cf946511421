import { type Node, parseTree } from "jsonc-parser";
import type { Place } from "../importer.ts";
import { readJson } from "../json.ts";
import { lineFinder } from "../position.ts";

/** A value in the file, under its key. */
export interface Member {
  key: string;
  node: Node;
  place: Place;
}

export type Listing = (parent: Member) => Member[];

/** The whole of a JSON text, and a way to list what an object or a list holds: in order, and with keys that stand twice. */
export function readTree(text: string): { root: Member | undefined; list: Listing } {
  readJson(text);
  const positionOf = lineFinder(text);
  const list: Listing = ({ node: { type, children = [] }, place: { path } }) =>
    children.map((child, index) => {
      const { line } = positionOf(child.offset);
      const [name, value = child] = type === "object" ? (child.children ?? []) : [];
      const key = String(name?.value ?? index);
      const step = type === "array" ? `[${key}]` : `${path ? "." : ""}${key}`;
      // A long number would lose digits.
      const node =
        value.type === "number" ? { ...value, value: text.slice(value.offset, value.offset + value.length) } : value;
      return { key, node, place: { line, path: (path ?? "") + step } };
    });
  const node = parseTree(text);
  return { root: node && { key: "", node, place: {} }, list };
}
