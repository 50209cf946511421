import { invalidAt, quote, type Schedule } from "@belfry/model";
import type { Draft } from "../harvest/draft.ts";

const MONTHS = ["", "jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
const WEEKDAYS = ["sun", "mon", "tue", "wed", "thu", "fri", "sat"];
const LOWEST = [0, 0, 1, 1, 0];
const NICKNAMES = ["@reboot", "@yearly", "@annually", "@monthly", "@weekly", "@daily", "@midnight", "@hourly"];
const VALUE = `\\d+|(?:${[...MONTHS.slice(1), ...WEEKDAYS].join("|")})[a-z]*`;
const ITEM = new RegExp(`^(?:${VALUE}|(?:\\*|(${VALUE})-(${VALUE}))(?:/\\d+)?)$`, "i");

export function scheduleOf(times: string[], job: Draft): Schedule {
  const [first = ""] = times;
  const nickname = first.toLowerCase();
  if (nickname === "@reboot") {
    job.note("warning", "@reboot now means the start of Belfry, not that of the machine: it runs at each restart.");
    return { startup: true };
  }
  if (first.startsWith("@")) {
    if (NICKNAMES.includes(nickname)) return { cron: nickname };
    throw invalidAt("", `${quote(first)} is not a time. Use five fields, or one of: ${NICKNAMES.join(", ")}.`);
  }
  const fields = times.map((field, at) => field.replace(/(\d*)~\d*(?![\d/])/g, (_, low) => low || String(LOWEST[at])));
  const cron = fields.join(" ");
  if (cron !== times.join(" ")) job.note("warning", `cron picks a time at random for "~". It is now ${quote(cron)}.`);
  const objection = fields
    .flatMap((field) => field.split(","))
    .map(objectionTo)
    .find(Boolean);
  if (objection) job.disable(`${objection} Check the next runs that Belfry reads from it.`);
  return { cron: cron.toLowerCase(), dialect: "unix" };
}

/** Belfry reads more forms than cron, but a line that cron passed over must not start firing by surprise. */
function objectionTo(item: string): string | undefined {
  const [isKnown, from, to] = ITEM.exec(item) ?? [];
  if (!isKnown) return `cron does not know the form ${quote(item)}, so this line may never have run.`;
  if (!from || !to || numberOf(from) <= numberOf(to)) return undefined;
  return `The range ${quote(item)} runs backwards, which most crons refuse or pass over.`;
}

function numberOf(value: string): number {
  const name = value.slice(0, 3).toLowerCase();
  return /^\d/.test(value) ? Number(value) : Math.max(MONTHS.indexOf(name), WEEKDAYS.indexOf(name));
}
