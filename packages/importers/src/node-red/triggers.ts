import { type After, Hook, LIMITS, quote, type Schedule } from "@belfry/model";
import { textField } from "@belfry/template";
import type { Draft, JobFields } from "../harvest/draft.ts";
import { append, type FlowNode, labelOf, placeOf } from "./flows.ts";
import type { Cause, HookCall, Outcome, Start, Step } from "./route.ts";
import { methodOf } from "./starts.ts";
import { afterEntries, isSuccess, NO_ANSWER } from "./statuses.ts";
import type { Templates } from "./templates.ts";

type Triggers = Pick<JobFields, "schedules" | "timezone" | "after" | "hook">;

/** What starts a step's job. */
export function triggersOf(step: Step, draft: Draft, templates: Templates, nameOf: (step: Step) => string): Triggers {
  const starts = step.causes.filter((cause) => cause.kind === "start");
  const outcomes = step.causes.filter((cause) => "step" in cause);
  const call = step.causes.find((cause) => cause.kind === "hook");
  if (arrivesTwice(step.causes)) {
    draft.disable("One message reaches it along several wires, so Node-RED sends it several times, and Belfry once.");
  }
  return {
    schedules: atMost(LIMITS.schedulesPerJob, "schedules", schedulesOf(starts, draft), draft),
    timezone: starts[0]?.timezone,
    after: atMost(LIMITS.upstreamsPerJob, 'entries in "after"', afterOf(outcomes, draft, nameOf), draft),
    ...(call && { hook: hookOf(call, draft, templates) }),
  };
}

function atMost<Item>(limit: number, what: string, items: Item[], draft: Draft): Item[] {
  const distinct = [...new Map(items.map((item) => [JSON.stringify(item), item])).values()];
  if (distinct.length > limit) draft.disable(`It would have ${distinct.length} ${what}, and keeps the first ${limit}.`);
  return distinct.slice(0, limit);
}

/** An error that comes both from the node's output and from a catch node is meant as one. */
function arrivesTwice(causes: readonly Cause[]): boolean {
  const byOrigin = new Map<Cause | Step | FlowNode, Cause[]>();
  for (const cause of causes)
    append(byOrigin, "step" in cause ? cause.step : cause.kind === "hook" ? cause.node : cause, cause);
  return [...byOrigin.values()].some((same) => {
    const ways = same.flatMap((cause) =>
      "step" in cause ? cause.statuses.map((status) => `${cause.kind} ${status} ${cause.tests}`) : "",
    );
    return new Set(ways).size < ways.length;
  });
}

function schedulesOf(starts: readonly Start[], draft: Draft): Schedule[] {
  const schedules = starts.flatMap((start) => start.schedules);
  const atStartup = starts.find((start) => start.schedules.some(({ startup }) => startup));
  if (atStartup) {
    const delay = Number(atStartup.node.fields.text("onceDelay"));
    const text = "It ran whenever its flow started. Now it runs when Belfry starts, and not on saving";
    if (delay > 1) draft.note("warning", `${text}, without the delay of ${delay} seconds.`, placeOf(atStartup.node));
    else draft.note("info", `${text}.`, placeOf(atStartup.node));
  }
  if (starts.filter((start) => start.schedules.some(({ startup }) => !startup)).length > 1) {
    draft.note("info", "It has several schedules. Where two fall on the same second, it runs once.");
  }
  return schedules;
}

function afterOf(outcomes: readonly Outcome[], draft: Draft, nameOf: (step: Step) => string): After[] {
  const responses = outcomes.filter(({ kind }) => kind === "response");
  const early = responses.find(({ step, statuses }) => step.request.hasCallback && statuses.some(isSuccess));
  if (early) draft.disable(`It followed the reply to ${nameOf(early.step)}, and would now wait for the callback too.`);
  const blind = responses.find(
    ({ statuses }) => statuses.includes(200) && statuses.some((code) => !isSuccess(code) && code !== NO_ANSWER),
  );
  if (blind)
    draft.note("info", `It also follows a failure of ${nameOf(blind.step)}, since Node-RED goes on after one.`);
  return outcomes.flatMap((outcome) => afterEntries(nameOf(outcome.step), outcome));
}

function hookOf({ node, headers }: HookCall, draft: Draft, templates: Templates): JobFields["hook"] {
  const method = Hook.shape.method.safeParse(methodOf(node)).data;
  if (!method) draft.disable(`A hook does not take the method of the ${labelOf(node)}.`, placeOf(node));
  const checked = headers.map(([name, value]) => [name, templates.text(value, name)] as const);
  const isGuarded = checked.some(([, template]) => textField(template).secretNames.length > 0);
  draft.note(
    "warning",
    `Callers of ${quote(node.fields.text("url"))} must now call /hooks/${draft.name}${isGuarded ? "" : " with its token"}. ` +
      "They get a 202 at once, whatever the flow answered.",
    placeOf(node),
  );
  return {
    method,
    ...(checked.length > 0 && { headers: Object.fromEntries(checked) }),
    ...(!isGuarded && { token: templates.missing("hook token") }),
  };
}
