import { createRequire } from "node:module";
import { invalidAt, messageOf, quote } from "@belfry/model";
import type ICAL from "ical.js";

/** A part of an .ics file, in the jCal form: names are in lower case. */
export type Component = [name: string, properties: Property[], children: Component[]];
type Property = [name: string, parameters: { tzid?: string; range?: string }, type: string, ...values: string[]];

export interface Value {
  text: string;
  tzid?: string;
  range?: string;
}

/** Loaded on first use, since few servers and no short command have an .ics file to read. */
function loadParser(): (text: string) => Component | Component[] {
  const { design, parse }: typeof ICAL = createRequire(import.meta.url)("ical.js");
  // Its converters cut dates by position and drop the rest unseen, so values stay as written, for Belfry to check.
  design.icalendar.value = { text: design.icalendar.value.text };
  return parse;
}

const isOne = (parsed: Component | Component[]): parsed is Component => typeof parsed[0] === "string";

/** The events, zones and other parts of all calendars in the text. */
export function readComponents(text: string): Component[] {
  const trimmed = text.trim().replace(/\r\n?/g, "\n");
  if (!/^BEGIN:VCALENDAR/i.test(trimmed)) {
    throw invalidAt("", `An .ics file starts with BEGIN:VCALENDAR, but this starts with ${quote(trimmed)}.`);
  }
  const parse = loadParser();
  try {
    const parsed = parse(trimmed);
    return (isOne(parsed) ? [parsed] : parsed).flatMap(([, , children]) => children);
  } catch (error) {
    throw invalidAt("", `The file is not valid iCalendar (${messageOf(error).slice(0, 200)}). Export it again.`);
  }
}

export const named = (components: readonly Component[], ...names: string[]) =>
  components.filter(([name]) => names.includes(name.trim()));

/** Only text may hold spaces. In a date or rule they are left over from the end of a folded line. */
const tidy = (value: string, type: string) => (type === "text" ? value.trim() : value.replace(/\s/g, ""));

export function valuesOf([, properties]: Component, wanted: string): Value[] {
  return properties
    .filter(([name]) => name.trim() === wanted)
    .flatMap(([, { tzid, range }, type, ...texts]) => texts.map((text) => ({ text: tidy(text, type), tzid, range })));
}

export function onlyValue(component: Component, name: string): Value | undefined {
  const [value, other] = valuesOf(component, name);
  if (other && other.text !== value?.text) throw invalidAt("", `It has ${name.toUpperCase()} twice. Keep one.`);
  return value;
}

export function requiredValue(component: Component, name: string): Value {
  const value = onlyValue(component, name);
  if (!value) throw invalidAt("", `It has no ${name.toUpperCase()}. Add one.`);
  return value;
}
