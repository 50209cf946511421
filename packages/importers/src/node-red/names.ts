import { credentialsOf } from "../harvest/credentials.ts";
import { compare, slug } from "../harvest/names.ts";
import { append, holdersOf } from "./flows.ts";
import type { Step } from "./route.ts";
import { partsOf } from "./values.ts";

/** A step of a path that is a word, and so no id or token. */
const WORD = /^[A-Za-z]?(?:[a-z]|[a-z][A-Z]{1,2}(?=[a-z])|[._-][A-Za-z]){2,30}\d?$/;

/** The name that each step should get, in an order that does not depend on that of the file. */
export function wishedNames(steps: readonly Step[]): [Step, string][] {
  const rivals = new Map<string, Step[]>();
  for (const step of steps) append(rivals, baseName(step), step);
  const wishes = [...rivals].flatMap(([base, sharing]) =>
    sharing.map((step): [Step, string] => [step, sharing.length > 1 ? dotted([base, startName(step)]) : base]),
  );
  const rank = ([step, wish]: [Step, string]) =>
    [wish, +(step.gaps.length > 0), step.node.id, originId(step)].join("\n");
  const ranks = new Map(wishes.map((wish) => [wish, rank(wish)]));
  return wishes.sort((a, b) => compare(ranks.get(a) ?? "", ranks.get(b) ?? ""));
}

const dotted = (names: string[]) => [...new Set(names.map(slug))].filter(Boolean).join(".");

function baseName(step: Step): string {
  const holders = holdersOf(step.node).map(({ name }) => slug(name).slice(0, 24));
  return dotted([...holders.reverse(), slug(step.node.name) || wordOfUrl(step) || startName(step) || "request"]);
}

function startName({ causes: [cause] }: Step): string {
  return cause?.kind === "start" ? cause.name : cause?.kind === "hook" ? "hook" : "";
}

function originId({ causes: [cause] }: Step): string {
  return cause ? ("step" in cause ? cause.step : cause).node.id : "";
}

function wordOfUrl({ request }: Step): string {
  const url = partsOf(request.url)
    .map((part) => (typeof part === "string" ? part : "*"))
    .join("");
  const credentials = credentialsOf(url);
  const [origin = "", ...path] = url.replace(/^\w+:\/\/|[?#].*/gs, "").split("/");
  const isWord = (step: string) => WORD.test(step) && !credentials.some((value) => value.includes(step));
  return path.findLast(isWord)?.replace(/\.\w+$/, "") ?? slug(origin.replace(/^.*@|:\d+$/g, ""));
}
