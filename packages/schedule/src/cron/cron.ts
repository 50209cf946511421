import { isDeepStrictEqual } from "node:util";
import { type Dialect, didYouMean, invalidAt, parseDuration, plural, quote, Refusal, SECOND } from "@belfry/model";
import { onDays } from "../days.ts";
import { memoize } from "../memoize.ts";
import { combined, grainOf } from "../slots/pattern.ts";
import type { WallRule } from "../time/wall-clock.ts";
import { describeDays } from "../words/days.ts";
import { describeTimes, withDays } from "../words/times.ts";
import { type CronMeaning, readExpression, splitFields, takesFields } from "./expression.ts";

const SHORTHANDS = new Map([
  ["@yearly", "0 0 1 1 *"],
  ["@annually", "0 0 1 1 *"],
  ["@monthly", "0 0 1 * *"],
  ["@weekly", "0 0 * * 0"],
  ["@daily", "0 0 * * *"],
  ["@midnight", "0 0 * * *"],
  ["@hourly", "0 * * * *"],
]);

const SECONDS_FIRST: Dialect[] = ["seconds", "quartz", "hornbill"];

/** The interval of an `@every`, in whole seconds and at least one, as its home tool has it. */
export function cronInterval(text: string): number | undefined {
  const duration = /^@every\b(.*)$/is.exec(text.trim())?.[1];
  return duration === undefined ? undefined : Math.max(1, Math.floor(parseDuration(duration.trim()) / SECOND)) * SECOND;
}

function readShorthand(text: string): CronMeaning {
  const name = text.toLowerCase();
  const expression = SHORTHANDS.get(name);
  if (expression) return readExpression(expression, "unix", false);
  if (name === "@reboot") throw invalidAt("", 'For "@reboot", give the job the schedule "startup: true".');
  const known = [...SHORTHANDS.keys(), "@every"];
  throw invalidAt(
    "",
    `${quote(text)} is not a cron shorthand.${didYouMean(text, known) || ` Use ${known.join(", ")}.`}`,
  );
}

const describe = ({ times, days }: CronMeaning) => withDays(describeTimes(times), describeDays(days));

/** A dialect that cannot read the expression has no say. Those that can must agree. */
function readUndisputed(text: string, bothDays: boolean): CronMeaning {
  const count = splitFields(text).length;
  if (count === 5) return readExpression(text, "unix", bothDays);
  const readings: { dialect: Dialect; meaning: CronMeaning }[] = [];
  let firstRefusal: Refusal | undefined;
  for (const dialect of SECONDS_FIRST.filter((dialect) => takesFields(dialect, count))) {
    try {
      readings.push({ dialect, meaning: readExpression(text, dialect, bothDays) });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      firstRefusal ??= error;
    }
  }
  // Hornbill alone takes ? anywhere, and would read "0 12 * * ? *", a daily rule with a year last, as hourly.
  const agreed = readings.find(({ dialect }) => dialect !== "hornbill")?.meaning;
  if (!agreed && readings[0]) {
    const reading = `only the hornbill dialect reads ${quote(text)}, as "${describe(readings[0].meaning)}"`;
    const remedy = 'Set "dialect" if you mean that. If it starts with the minute and ends with a year, drop the year.';
    throw invalidAt("", `Six fields start with the second, and ${reading}. ${remedy}`);
  }
  if (!agreed) {
    const layout = "5 (minute, hour, day of the month, month, weekday), 6 (a second first) or 7 (a year last)";
    throw firstRefusal ?? invalidAt("", `${quote(text)} has ${plural(count, "field")}, but cron takes ${layout}.`);
  }
  if (readings.every(({ meaning }) => isDeepStrictEqual(meaning.days, agreed.days))) return agreed;
  const spelledOut = readings.map(({ dialect, meaning }) => `${dialect} reads "${describe(meaning)}"`).join("; ");
  throw invalidAt("", `The dialects disagree about ${quote(text)}: ${spelledOut}. Set "dialect" to the one you mean.`);
}

function compile(text: string, dialect: Dialect | undefined, bothDays: boolean): WallRule {
  let meaning: CronMeaning;
  if (text.startsWith("@")) meaning = readShorthand(text);
  else meaning = dialect ? readExpression(text, dialect, bothDays) : readUndisputed(text, bothDays);
  const times = combined(meaning.times);
  return {
    series: onDays(meaning.days, () => times),
    wild: meaning.wild,
    grain: grainOf(meaning.times),
    words: () => describe(meaning),
  };
}

const compiled = memoize(10_000, (key: string) => {
  const [text, dialect, bothDays]: [string, Dialect | null, boolean] = JSON.parse(key);
  return compile(text, dialect ?? undefined, bothDays);
});

export function readCron(text: string, dialect: Dialect | undefined, bothDays: boolean): WallRule {
  return compiled(JSON.stringify([text.trim(), dialect, bothDays]));
}
