import type { PlacedFault } from "@belfry/actions/module";
import type { Fault } from "@belfry/model";

/** A comment, a string, a word, or a mark that gives structure. */
const TOKEN = /\/\/.*|\/\*[\s\S]*?\*\/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`(?:\\.|[^`\\])*`|[\w$]+|[{}[\](),=:]/g;

interface Token {
  text: string;
  offset: number;
}

function tokensOf(source: string): Token[] {
  return [...source.matchAll(TOKEN)]
    .filter(([text]) => !text.startsWith("/"))
    .map(({ 0: text, index }) => ({ text, offset: index }));
}

/** Where each member begins, in the object or list that follows the name at `from`. */
function membersAfter(tokens: Token[], from: number): number[] {
  const members: number[] = [];
  let depth = 0;
  for (let at = from; at < tokens.length; at++) {
    const text = tokens[at]?.text ?? "";
    if ("{[(".includes(text)) depth++;
    else if ("}])".includes(text) && --depth <= 0) break;
    else if (text === "," && depth === 0) break;
    if (depth === 1 && "{[,".includes(text)) members.push(at + 1);
  }
  return members;
}

/** Follows the keys as far as the text spells them out. A value that is computed ends the way there. */
function follow(tokens: Token[], start: number, keys: string[]): { at: number; depth: number } {
  let at = start;
  for (const [depth, key] of keys.entries()) {
    const members = membersAfter(tokens, at);
    const isKey = (member: number) => tokens[member]?.text.replace(/^["'`]|["'`]$/g, "") === key;
    const next = /^\d+$/.test(key) ? members[Number(key)] : members.find(isKey);
    if (next === undefined) return { at, depth };
    at = next;
  }
  return { at, depth: keys.length };
}

/** Finds the file and line of a path such as `schedules.invoice[1].cron`. A tie goes to the earlier file and line. */
export function placeFault({ path, message }: Fault, sources: ReadonlyMap<string, string>, entry: string): PlacedFault {
  const [name, ...keys] = path.match(/[^.[\]"]+/g) ?? [];
  const [, unknownKey] = /^Unknown key "(.*?)"/.exec(message) ?? [];
  if (unknownKey) keys.push(unknownKey);
  let best: { file: string; line?: number } = { file: entry };
  let bestDepth = -1;
  for (const [file, source] of sources) {
    const tokens = tokensOf(source);
    for (const [start, { text }] of tokens.entries()) {
      if (text !== name) continue;
      const { at, depth } = follow(tokens, start, keys);
      if (depth <= bestDepth) continue;
      bestDepth = depth;
      best = { file, line: source.slice(0, tokens[at]?.offset).split("\n").length };
    }
  }
  return { ...best, message: path ? `${path}: ${message}` : message };
}
