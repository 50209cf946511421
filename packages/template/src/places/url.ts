import { AssignTag, type Template as Node, TypeGuards } from "liquidjs";
import type { Field } from "../field.ts";
import { Insertion, type Piece, textOf } from "../language/insertion.ts";
import { piecesField, refusalAt } from "../language/template.ts";
import { percentEncode } from "./text.ts";

/** Nothing that follows such a beginning can change the host. */
const PAST_HOST = /^\s*https?:\/\/[^\s/\\?#]+\s*[/?#]/i;
const DOT_SEGMENT = /^(\.|%2e){1,2}$/i;

/** A variable or secret that opens the URL is its base. Every other value is one part of it, and is percent-encoded. */
export function urlField(source: string): Field<string> {
  return piecesField(source, checkTemplate).map(joinUrl);
}

function checkTemplate(nodes: Node[], insertions: Insertion[]): void {
  const unescaped = insertions.find((insertion) => insertion.lastFilter === "raw" && !insertion.isConfigured);
  if (unescaped) throw refusalAt(unescaped.token, "in a URL, raw is only for vars and secrets. Remove it");
  let sample = "";
  for (const node of nodes) {
    if (node instanceof AssignTag) continue;
    if (PAST_HOST.test(sample)) return;
    if (TypeGuards.isHTMLToken(node.token)) sample += node.token.getContent();
    else if (node instanceof Insertion && node.isConfigured) sample += sample.trim() === "" ? "http://base" : "part";
    else {
      throw refusalAt(
        node.token,
        "this could choose the host, which only fixed text, vars and secrets may do",
        ' Start with "https://host/" or "{{ vars.base }}/", and put this after the slash.',
      );
    }
    // The opening value was only the scheme.
    sample = sample.replace("://base://", "://");
  }
}

function joinUrl(pieces: Piece[]): string {
  let url = "";
  const inPath: [offset: number, by: Insertion][] = [];
  for (const piece of pieces) {
    if (typeof piece === "string") {
      url += piece;
      continue;
    }
    const { by } = piece;
    const text = textOf(piece);
    if (by.isConfigured && (url.trim() === "" || by.lastFilter === "raw")) url += text;
    else if (PAST_HOST.test(url)) {
      if (!/[?#]/.test(url)) inPath.push([url.length, by]);
      url += percentEncode(text);
    } else if (by.isConfigured) url += percentEncode(text).replace(/%3A|%5B|%5D/g, decodeURIComponent);
    else throw refusalAt(by.token, 'the URL before this names no host. Its base must look like "https://host"');
  }
  for (const [offset, by] of inPath) checkSegment(url, offset, by);
  return url.trim();
}

/** Encoding does not help here: URL parsers read `%2e%2e` as `..`, and some servers read `%2F` as a slash. */
function checkSegment(url: string, offset: number, by: Insertion): void {
  const [segment = ""] = url.slice(url.lastIndexOf("/", offset - 1) + 1).split(/[/\\?#]/, 1);
  if (!segment.split(/%2F|%5C|;/i).some((step) => DOT_SEGMENT.test(step.trim()))) return;
  throw refusalAt(by.token, 'the value puts "." or ".." into the path, which would lead elsewhere');
}
