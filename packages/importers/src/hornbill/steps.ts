import { didYouMean, quote } from "@belfry/model";
import type { Place } from "../importer.ts";
import { type Remark, Section } from "./section.ts";
import type { Listing, Member } from "./tree.ts";

const KEYS = ["Type", "Parameter", "Content"] as const;
const TYPES = ["Content", "Open", "Close"] as const;

/** One item of `APIParams`. */
export interface Step {
  key: string;
  type: (typeof TYPES)[number];
  name: string;
  content: string;
  place: Place;
}

type StepSection = Section<(typeof KEYS)[number]>;

/** The items in the order in which they are sent. */
export function readSteps(members: Member[], list: Listing): { steps: Step[]; remarks: Remark[] } {
  const keyCount = new Set(members.map(({ key }) => key)).size;
  const sections: StepSection[] = [];
  const distinct = new Map<string, Step>();
  for (const member of members.toSorted((a, b) => rankOf(a) - rankOf(b))) {
    const section: StepSection = new Section(member.place, list(member), KEYS);
    sections.push(section);
    const step = readStep(member.key, section);
    if (!step) continue;
    const identity = JSON.stringify([step.key, step.type, step.name]);
    if (distinct.has(identity))
      section.remark("warning", `${quote(step.name)} stands twice under this key. The last one counts.`);
    distinct.set(identity, step);
  }
  const steps = [...distinct.values()];
  const unreached = steps.flatMap((step, index) => {
    if (steps[index + 1]?.key === step.key) return sentAnyway(step, "a later parameter has the same key");
    const isCounted = /^(0|[1-9]\d*)$/.test(step.key) && Number(step.key) < keyCount;
    return isCounted ? [] : sentAnyway(step, `it reads only the keys 0 to ${keyCount - 1}`);
  });
  return { steps, remarks: [...sections.flatMap(({ remarks }) => remarks), ...unreached] };
}

/** Keys that are no numbers go last. */
function rankOf({ key }: Member): number {
  return /^\s*-?\d/.test(key) ? Number.parseFloat(key) : Number.MAX_VALUE;
}

function readStep(key: string, section: StepSection): Step | undefined {
  const [writtenType, writtenName, content] = [
    section.text("Type"),
    section.text("Parameter"),
    section.text("Content"),
  ];
  const name = writtenName.trim();
  const type = TYPES.find((known) => known.toLowerCase() === (writtenType.trim().toLowerCase() || "content"));
  if (!type || (type === "Content" && !/^[\w.-]+$/.test(name))) {
    const why = type
      ? "XML allows no such name."
      : `its Type is ${quote(writtenType)}.${didYouMean(writtenType, TYPES)}`;
    section.remark("warning", `The parameter ${quote(name)} is not sent, as in Hornbill's tool: ${why}`);
    return undefined;
  }
  const step = { key, type, name, content: type === "Content" ? content : "", place: section.place };
  if (type !== writtenType) section.remarks.push(sentAnyway(step, `its Type is not written "${type}"`));
  else if (/\W/.test(writtenName))
    section.remarks.push(sentAnyway(step, "its name has more than letters, digits and underscores"));
  if (type !== "Content" && content.trim()) {
    section.remark("warning", `The Content of this ${type} is not sent, as in Hornbill's tool.`);
  }
  return step;
}

function sentAnyway({ name, place }: Step, cause: string): Remark {
  return {
    level: "warning",
    message: `Belfry sends ${quote(name)}, which Hornbill's tool drops because ${cause}.`,
    place,
  };
}
