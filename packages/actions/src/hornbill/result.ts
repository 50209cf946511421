import { type Json, type JsonObject, LIMITS, messageOf } from "@belfry/model";
import { SaxesParser } from "saxes";

export interface MethodCallResult {
  /** Absent if the text is no `methodCallResult`. */
  status?: string;
  /** What stands in the root, unless there is a `fault` in it. */
  content?: JsonObject;
  fault?: string;
}

interface Element {
  text: string;
  children: Map<string, Json[]>;
}

/** Each level can become an object and a list. */
const DEEPEST = LIMITS.nesting / 2;

export function readResult(xml: string): MethodCallResult {
  const result: MethodCallResult = {};
  const open: Element[] = [];
  const parser = new SaxesParser();
  const addText = (text: string) => {
    const element = open.at(-1);
    if (element) element.text += text;
  };
  parser.on("text", addText);
  parser.on("cdata", addText);
  parser.on("opentag", ({ name, attributes }) => {
    if (open.length === 0 && name === "methodCallResult") result.status = attributes.status;
    if (open.length > DEEPEST) throw new Error(`it is nested more than ${DEEPEST} levels deep.`);
    open.push({ text: "", children: new Map() });
  });
  parser.on("closetag", ({ name }) => {
    const element = open.pop();
    const parent = open.at(-1);
    if (!element) return;
    if (!parent) result.content = membersOf(element);
    else parent.children.getOrInsert(name, []).push(element.children.size > 0 ? membersOf(element) : element.text);
  });
  try {
    parser.write(xml.trimStart()).close();
    return result;
  } catch (error) {
    return { status: result.status, fault: messageOf(error) };
  }
}

/** An element that is repeated becomes a list. */
function membersOf({ children }: Element): JsonObject {
  return Object.fromEntries(
    [...children].map(([name, [first = "", ...more]]) => [name, more.length > 0 ? [first, ...more] : first]),
  );
}
