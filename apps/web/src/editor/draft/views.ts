import { type Fault, invalid, invalidAt, isRecord, type JobView, quote } from "@belfry/model";
import { ACTION_KINDS } from "../../ui/action-kinds.ts";
import { readLines } from "../schedule/schedule-lines.ts";
import { baseOf, choicesOf, type Draft, toJob } from "./draft.ts";
import { FIELD_KEYS, fieldOf } from "./job-fields.ts";
import { isSchedules } from "./shapes.ts";
import { asTree, merged, type Tree, valueAt } from "./tree.ts";

const yamlText = () => import("../yaml/yaml-text.ts");

/** The job that a draft stands for, in whichever view it was last changed. */
export async function jobOf(draft: Draft): Promise<Tree> {
  const { base, schedules, yaml = "", yamlLeads } = draft;
  if (!yamlLeads) return toJob(draft, schedules && (await readLines(schedules)));
  const job = (await yamlText()).readJob(yaml);
  if (!base || job.name === base.name) return job;
  throw invalidAt("name", `Keep the name ${quote(base.name)} here. To change it, use Rename on the job's page.`);
}

export async function inYaml(draft: Draft): Promise<Draft> {
  const [job, { printJob }] = await Promise.all([jobOf(draft), yamlText()]);
  return { ...draft, view: "yaml", yaml: printJob(job, draft.yaml) };
}

/** What the form would have to leave out of a document, or could not draw. */
function unfitForForm(draft: Draft): Fault[] {
  const { document } = draft;
  const choices = choicesOf(draft);
  const unfit = (path: string, why: string) => ({ path, message: `The form cannot show this: ${why}.` });
  if (!Object.hasOwn(ACTION_KINDS, choices.type)) {
    return [unfit("action.type", `use one of ${Object.keys(ACTION_KINDS).join(", ")}`)];
  }
  const misshapen = (path: string) => unfit(path, "it is not the kind of value that belongs here");
  const faults = new Map<string, Fault>();
  if (!isSchedules(document.schedules ?? [])) faults.set("schedules", misshapen("schedules"));
  for (const { path, codec, goesWith, isShown } of FIELD_KEYS.map(fieldOf)) {
    if (!goesWith(choices.type)) continue;
    for (const { index } of path.matchAll(/\./g)) {
      const parent = path.slice(0, index);
      const around = valueAt(document, parent);
      if (around !== undefined && !isRecord(around)) faults.set(parent, misshapen(parent));
    }
    const value = valueAt(document, path);
    if (value === undefined) continue;
    if (!codec.fits(value)) faults.set(path, misshapen(path));
    else if (!isShown(choices) && path !== "notify") faults.set(path, unfit(path, "a key beside it rules it out"));
  }
  return [...faults.values()];
}

export async function inForm(draft: Draft): Promise<Draft> {
  if (!draft.yamlLeads) return { ...draft, view: "form" };
  const { base, yaml } = draft;
  const read: Draft = { base, yaml, document: await jobOf(draft), entries: {}, choices: {}, view: "form" };
  const faults = unfitForForm(read);
  if (faults.length > 0) throw invalid(faults);
  // What was typed for another kind of action or body is not in the YAML, and waits where it was.
  const hidden = FIELD_KEYS.filter((key) => key in draft.entries && !fieldOf(key).isShown(choicesOf(read)));
  return { ...read, entries: Object.fromEntries(hidden.map((key) => [key, draft.entries[key]])) };
}

/** The same changes, made to a newer revision. */
export async function onTopOf(job: JobView, draft: Draft): Promise<Draft> {
  const base = baseOf(job);
  const laidOver = (mine: Tree) => asTree(merged(draft.base?.document, mine, base.document));
  if (draft.yamlLeads) {
    return { ...draft, base, yaml: (await yamlText()).printJob(laidOver(await jobOf(draft)), draft.yaml) };
  }
  // What was typed for an action would be out of sight if they gave the job another kind.
  const typedAction = Object.keys(draft.entries).some((key) => key.includes("action."));
  const document = { ...laidOver(draft.document) };
  if (typedAction && valueAt(document, "action.type") !== choicesOf(draft).type)
    document.action = draft.document.action;
  const moved = { ...draft, base, document };
  return draft.view === "yaml" ? inYaml(moved) : moved;
}
