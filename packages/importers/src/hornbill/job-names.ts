import { createHash } from "node:crypto";
import { credentialsOf } from "../harvest/credentials.ts";
import { compare, slug } from "../harvest/names.ts";
import type { Entry } from "./entry.ts";

/** Leaves room for a digest and a number. */
const LONGEST_LABEL = 46;

type IsPublic = (text: string, field?: string) => boolean;

/**
 * A name for each entry that depends neither on its place nor on its schedule. Only identical calls are told apart by
 * their schedules, and among those any entry can stand for any other.
 */
export function namesFor(entries: Entry[], credentials: string[]): Map<Entry, string> {
  const isPublic: IsPublic = (text, field) =>
    credentialsOf(text, field).length === 0 && !credentials.some((value) => text.includes(value));
  const names = new Map<Entry, string>();
  for (const [label, namesakes] of Map.groupBy(entries, (entry) => labelOf(entry, isPublic))) {
    const calls = Map.groupBy(namesakes, (entry) => digestOf(entry, isPublic));
    for (const [digest, twins] of calls) {
      const name = calls.size > 1 ? `${label}-${digest}` : label;
      const ordered = twins.toSorted((a, b) => compare(timingOf(a), timingOf(b)));
      for (const [index, entry] of ordered.entries()) names.set(entry, index > 0 ? `${name}-${index + 1}` : name);
    }
  }
  return names;
}

function labelOf({ comments: [comment = ""], method, steps }: Entry, isPublic: IsPublic): string {
  const telling = steps.filter(
    ({ name, content }) => slug(content) && !/nowPlus::/i.test(content) && isPublic(content, name),
  );
  const subject = telling.find(({ name }) => /^(summary|title)$/i.test(name)) ?? telling[0];
  const isFit = slug(comment) && isPublic(comment);
  const label = slug(isFit ? comment : `${method || "hornbill"}-${subject?.content ?? ""}`);
  return label.length > LONGEST_LABEL ? label.slice(0, LONGEST_LABEL + 1).replace(/[.-][^.-]*$|.$/, "") : label;
}

function digestOf({ service, method, steps }: Entry, isPublic: IsPublic): string {
  const sent = steps
    .filter(({ name, content }) => isPublic(content, name))
    .map(({ type, name, content }) => [type, name, content]);
  return createHash("sha256")
    .update(JSON.stringify([service, method, sent]))
    .digest("hex")
    .slice(0, 6);
}

const timingOf = ({ schedule, enabled }: Entry) => JSON.stringify([schedule, enabled]);
