import {
  type Fault,
  faultOffset,
  invalidAt,
  isRecord,
  LIMITS,
  printYaml,
  unreadableYaml,
  yamlToJson,
} from "@belfry/model";
import * as yaml from "yaml";
import { isSame, keysOfBoth, type Tree } from "../draft/tree.ts";

function convert(text: string) {
  try {
    return yamlToJson(yaml, text, LIMITS.bundleBytes);
  } catch (error) {
    return { fault: unreadableYaml(error).message };
  }
}

/** Reads one job as the server reads a file of them. */
export function readJob(text: string): Tree {
  const converted = /^\s*[^\s#]/m.test(text) ? convert(text) : { json: "null" };
  if ("fault" in converted) throw invalidAt("", converted.fault);
  const job: unknown = JSON.parse(converted.json);
  if (!isRecord(job)) throw invalidAt("", 'A job is a set of keys, such as "name" and "action". Start with those.');
  if ("jobs" in job) throw invalidAt("jobs", "This is a whole file. Keep one job's keys here, or import the file.");
  return job;
}

/** Changes only the values that differ, which leaves the comments on all others. */
function update(document: yaml.Document, path: string[], before: unknown, after: unknown): void {
  if (isSame(before, after)) return;
  if (after === undefined) document.deleteIn(path);
  else if (isRecord(before) && isRecord(after)) {
    for (const key of keysOfBoth(before, after)) update(document, [...path, key], before[key], after[key]);
  } else document.setIn(path, yaml.parseDocument(printYaml(yaml, after)).contents);
}

const sorted = (job: Tree) =>
  JSON.stringify(job, (_, value) => (isRecord(value) ? Object.fromEntries(Object.entries(value).sort(byKey)) : value));
const byKey = ([a]: [string, unknown], [b]: [string, unknown]) => (a < b ? -1 : 1);

function revise(earlier: string, job: Tree): string | undefined {
  try {
    const before = readJob(earlier);
    if (sorted(before) === sorted(job)) return earlier;
    const document = yaml.parseDocument(earlier);
    update(document, [], before, job);
    const text = document.toString({ lineWidth: 0, doubleQuotedAsJSON: true });
    return sorted(readJob(text)) === sorted(job) ? text : undefined;
  } catch {
    // A value behind an alias cannot be changed in place.
    return undefined;
  }
}

/** A job as YAML, in the layout and with the comments of an `earlier` text of it. */
export const printJob = (job: Tree, earlier?: string) => (earlier && revise(earlier, job)) || printYaml(yaml, job);

/** Each fault with its line, counted from 1. */
export function placeFaults(text: string, faults: Fault[]) {
  const document = yaml.parseDocument(text, { uniqueKeys: false, stringKeys: true });
  return faults.map((fault) => {
    const [, line, message = fault.message] = /^Line (\d+), column \d+: (.*)/s.exec(fault.message) ?? [];
    const found = Number(line ?? text.slice(0, faultOffset(yaml, document, fault)).split("\n").length);
    return { path: fault.path, message, line: found };
  });
}
