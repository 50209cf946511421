import { type HornbillParam, invalidAt, quote, within } from "@belfry/model";
import { BROKEN_NOW_PLUS, hornbillValueField, NOT_IN_XML, NOW_PLUS } from "@belfry/template";
import type { Draft } from "../harvest/draft.ts";
import type { Step } from "./steps.ts";

/** Nests what stands between each `Open` and its `Close`. */
export function paramsOf(steps: Step[], job: Draft): HornbillParam[] {
  const top: HornbillParam[] = [];
  const open: { step: Step; params: HornbillParam[] }[] = [];
  for (const step of steps) {
    const { type, name } = step;
    const siblings = open.at(-1)?.params ?? top;
    if (type === "Content") siblings.push({ name, value: within(pathOf(step), () => templateOf(step, job)) });
    else if (type === "Open") {
      const params: HornbillParam[] = [];
      siblings.push({ name, params });
      open.push({ step, params });
    } else {
      const opened = open.pop()?.step.name;
      if (opened === name) continue;
      const state = opened === undefined ? "nothing is open" : `${quote(opened)} is open`;
      throw invalidAt(pathOf(step), `This closes ${quote(name)}, but ${state}. Pair each Open with a Close.`);
    }
  }
  const unclosed = open.at(-1)?.step;
  if (unclosed) throw invalidAt(pathOf(unclosed), `${quote(unclosed.name)} is opened and never closed. Add its Close.`);
  return top;
}

const pathOf = ({ key }: Step) => `APIParams.${key}`;

function templateOf({ name, content, place }: Step, job: Draft): string {
  const warn = (message: string) => job.note("warning", message, place);
  if (content.search(NOT_IN_XML) >= 0) {
    warn("XML cannot hold a character of this value. U+FFFD is sent for it, as in Hornbill's tool.");
  }
  if (content.search(NOW_PLUS) >= 0 && !/^nowPlus::\d+::[a-zA-Z]+$/.test(content)) {
    warn("Belfry sends this text with a date in place of its nowPlus. Hornbill's tool sends the text or the date.");
  }
  if (BROKEN_NOW_PLUS.test(content)) {
    warn("This nowPlus is sent as text. A date is nowPlus::2::days, with minutes, hours, days, months or years.");
  }
  const asText = (text: string) =>
    text
      .split(BROKEN_NOW_PLUS)
      .map((piece, at) => (at % 2 ? `{{ "${piece}" }}` : job.text(piece, name)))
      .join("");
  // Written as an escape, so that it is not taken for a sign of a wrongly decoded file.
  const template = content.split(NOT_IN_XML).map(asText).join('{{ "\\ufffd" }}');
  // Refuses here what would otherwise block the whole import.
  hornbillValueField(template);
  return template;
}
