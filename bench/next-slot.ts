import { Command } from "commander";
import { CronExpressionParser } from "cron-parser";
import { Cron } from "croner";
import { compileTimetable } from "../packages/schedule/src/index.ts";
import { machine, percentile, wholeNumber } from "./figures.ts";

const { rounds } = new Command("npm run bench -- next-slot")
  .description("Measures what finding the next slot of a cron expression costs in Belfry, cron-parser and croner.")
  .option("--rounds <count>", "the figures are the medians of this many", wholeNumber, 5)
  .parse()
  .opts<{ rounds: number }>();

const TIMEZONE = "Europe/Berlin";
const EXPRESSIONS = 2000;

/** Takes an expression, and gives a function from an instant to the next slot. */
type Contender = (expression: string) => (after: number) => number | null | undefined;

const CONTENDERS: Record<string, Contender> = {
  belfry(cron) {
    const timetable = compileTimetable([{ cron }], { timezone: TIMEZONE, anchor: 0, calendars: new Map() });
    return (after) => timetable.nextSlot(after);
  },
  "cron-parser"(expression) {
    const parsed = CronExpressionParser.parse(expression, { tz: TIMEZONE });
    return (after) => {
      parsed.reset(new Date(after));
      return parsed.next().getTime();
    };
  },
  croner(expression) {
    const parsed = new Cron(expression, { timezone: TIMEZONE });
    return (after) => parsed.nextRun(new Date(after))?.getTime();
  },
};

/** No two cases share an expression or an instant, and each round has a year of its own, so no answer is remembered. */
function casesOf(round: number): { expression: string; after: number }[] {
  return Array.from({ length: EXPRESSIONS }, (_, index) => {
    const serial = round * EXPRESSIONS + index;
    const variant = Math.floor(serial / 8);
    const [minute, hour, rest] = [variant % 60, Math.floor(variant / 60) % 24, Math.floor(variant / 1440)];
    const time = `${rest} ${minute} ${hour}`;
    const expression = [
      `${time} * * *`,
      `${time} * * MON-FRI`,
      `${time} * * SUN`,
      `${time} 1,15 * *`,
      `${time} L * *`,
      `${time} 1 1,4,7,10 *`,
      `${rest} ${minute} ${hour}-23/2 * * *`,
      `${rest} ${minute}-59/5 ${hour}-23 * * *`,
    ][serial % 8];
    return { expression: expression ?? "", after: Date.UTC(2027 + round, 0, 1) + index * 15_767_000 };
  });
}

function measure(contender: Contender, cases: ReturnType<typeof casesOf>) {
  const started = performance.now();
  const finders = cases.map(({ expression }) => contender(expression));
  const parsed = performance.now();
  const slots = cases.map(({ after }, index) => finders[index]?.(after));
  const microseconds = (ms: number) => (ms * 1000) / cases.length;
  return { slots, parse: microseconds(parsed - started), next: microseconds(performance.now() - parsed) };
}

// Round 0 warms the code up and is left out.
const results = Array.from({ length: rounds + 1 }, (_, round) =>
  Object.values(CONTENDERS).map((contender) => measure(contender, casesOf(round))),
).slice(1);

console.log(`${machine()}\n${EXPRESSIONS} distinct expressions a round in ${TIMEZONE}, median of ${rounds} rounds\n`);
const [own = 0, ...peers] = Object.keys(CONTENDERS).map((name, index) => {
  const median = (figure: "parse" | "next") =>
    percentile(
      results.flatMap((round) => round[index]?.[figure] ?? []),
      50,
    );
  const differing = results.flatMap(
    (round) => round[index]?.slots.filter((slot, at) => slot !== round[0]?.slots[at]) ?? [],
  );
  const agreement = index === 0 ? "" : `; ${differing.length} of ${rounds * EXPRESSIONS} answers differ from Belfry's`;
  console.log(
    `${name.padEnd(12)} next slot ${median("next").toFixed(1)} µs, parsing ${median("parse").toFixed(1)} µs${agreement}`,
  );
  return median("next");
});
console.log(`\nBelfry's next slot costs ${((100 * own) / Math.min(...peers)).toFixed(1)}% of the faster peer's.`);
