import { type Applied, plural } from "@belfry/model";
import { inertLine } from "../terminal/inert.ts";
import { type Colour, stdout } from "../terminal/outlet.ts";

export type Change = "created" | "updated" | "deleted";

const MARKS: Record<Change, [sign: string, colour: Colour]> = {
  created: ["+", "green"],
  updated: ["~", "yellow"],
  deleted: ["-", "red"],
};

export function marked(change: Change, text: string): string {
  const [sign, colour] = MARKS[change];
  return stdout.paint(colour, `${sign} ${inertLine(text)}`);
}

export function changedJobs(applied: Applied): { change: Change; name: string }[] {
  return (["deleted", "updated", "created"] as const).flatMap((change) =>
    applied[change].map((name) => ({ change, name })),
  );
}

export function otherChanges({ others }: Applied): string[] {
  return others.map(({ change, kind, name }) => marked(change, `${kind} ${name}`));
}

/** `2 jobs created, 1 deleted, 5 unchanged`. */
export function tally(applied: Applied): string {
  const counts = (["created", "updated", "deleted", "unchanged"] as const)
    .filter((change) => applied[change].length > 0)
    .map((change, index) => {
      const { length } = applied[change];
      return `${index === 0 ? plural(length, "job") : length.toLocaleString("en-US")} ${change}`;
    });
  if (applied.others.length > 0) counts.push(plural(applied.others.length, "other change"));
  return counts.join(", ") || "no changes";
}

/** A line for each thing that was stored, and their sum. */
export function storedInWords(applied: Applied, verb: string): string[] {
  const jobs = changedJobs(applied).map(({ change, name }) => marked(change, `job ${name}`));
  return [...jobs, ...otherChanges(applied), `${verb}: ${tally(applied)}.`];
}

export function missingValues({ missingSecrets, missingVars }: Applied): string[] {
  return Object.entries({ secrets: missingSecrets, variables: missingVars }).flatMap(([kind, names]) =>
    names.length === 0
      ? []
      : `warning: A run fails until the ${kind} that it uses are set. Not set: ${names.join(", ")}.`,
  );
}
