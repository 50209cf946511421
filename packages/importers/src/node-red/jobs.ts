import { formatDuration, HOUR } from "@belfry/model";
import type { Draft } from "../harvest/draft.ts";
import type { Harvest } from "../harvest/harvest.ts";
import { actionOf } from "./action.ts";
import { placeOf } from "./flows.ts";
import { wishedNames } from "./names.ts";
import type { Remark, Step } from "./route.ts";
import { Templates } from "./templates.ts";
import { triggersOf } from "./triggers.ts";

const MOST_REMARKS = 10;

export function addJobs(steps: readonly Step[], harvest: Harvest): void {
  const drafts = new Map(wishedNames(steps).map(([step, wish]) => [step, harvest.job(wish, placeOf(step.node))]));
  const nameOf = (step: Step) => drafts.get(step)?.name ?? "";
  for (const [step, draft] of drafts) harvest.entry(placeOf(step.node), () => addJob(step, draft, harvest, nameOf));
}

function addJob(step: Step, draft: Draft, harvest: Harvest, nameOf: (step: Step) => string): void {
  const { node, request, causes } = step;
  const hasUpstream = causes.every((cause) => "step" in cause);
  const templates = new Templates(draft, harvest, hasUpstream);
  for (const { node, text } of distinct(step.gaps)) draft.disable(text, placeOf(node));
  for (const { node, text } of distinct(step.warnings)) draft.note("warning", text, placeOf(node));
  const action = actionOf(request, draft, templates);
  const triggers = triggersOf(step, draft, templates, nameOf);
  for (const need of new Set([...request.needs, ...templates.needs])) draft.disable(`It needs ${need}.`);

  if (templates.unset.size > 0) {
    draft.note("warning", `Set ${[...templates.unset].join(", ")}: an export holds no credentials and no environment.`);
  }
  if (request.hasCallback) {
    const text =
      "It sent the URL of an http in node. Now it sends the run's own callback URL, and waits up to 24 hours";
    draft.note("info", `${text} for that call. Set publicUrl to an address of Belfry that the service can reach.`);
  }
  if (/\bupstream\.output\b/.test(JSON.stringify([action, triggers.after]))) {
    const text = "It reads what the job before it received. That is parsed only if its Content-Type is JSON";
    draft.note("info", `${text}; of other text, the first 65,536 characters are kept.`);
  }
  draft.add({
    description: node.fields.text("info") || undefined,
    ...triggers,
    action,
    ...(templates.params.size > 0 && { params: Object.fromEntries(templates.params) }),
    overlap: "allow",
    missed: "skip",
    // With a callback, the timeout would cover the wait as well.
    ...(!request.hasCallback && { timeout: formatDuration(Math.min(request.timeoutMs, 24 * HOUR)) }),
  });
}

function distinct(remarks: readonly Remark[]): Remark[] {
  return [...new Map(remarks.map((remark) => [remark.text, remark])).values()].slice(0, MOST_REMARKS);
}
