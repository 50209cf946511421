import { readFileSync } from "node:fs";
import { Refusal } from "@belfry/model";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { checkTimezone, readInstant, refuseUnfit, scheduleFromText } from "../src/index.ts";
import { contextOf, previewOf } from "./preview-of.ts";

const madeOf = (tokens: string, maxLength: number) =>
  fc.array(fc.constantFrom(...tokens.split("|")), { minLength: 1, maxLength }).map((parts) => parts.join(""));

/** A valid text with a few characters cut or put in. */
const damaged = (...texts: string[]) =>
  fc
    .tuple(
      fc.constantFrom(...texts),
      fc.nat(),
      fc.nat(3),
      fc.oneof(fc.string({ maxLength: 2 }), fc.nat(99).map(String)),
    )
    .map(
      ([text, place, cut, put]) => text.slice(0, place % text.length) + put + text.slice((place % text.length) + cut),
    );

const noise = (likely: fc.Arbitrary<string>) =>
  fc.oneof({ weight: 5, arbitrary: likely }, { weight: 1, arbitrary: fc.string({ unit: "binary" }) });

const cronField = fc.oneof(
  { weight: 6, arbitrary: madeOf("*|*|1|2|5", 1) },
  { weight: 1, arbitrary: madeOf("*|?|,|-|/|L|W|#|0|3|31|99999999999999999999|MON|feb", 4) },
);
const cron = noise(fc.array(cronField, { minLength: 5, maxLength: 7 }).map((fields) => fields.join(" ")));
const timespec = noise(damaged("09:00-17:00@15/week", "@1:30/2tue", "10:30/16/04/2030", "22:00 – 02:00 @ 45 /0"));
const rrule = noise(
  damaged(
    "FREQ=MONTHLY;BYDAY=MO,-1FR;BYSETPOS=-1;COUNT=5",
    "FREQ=MINUTELY;INTERVAL=7;BYHOUR=9;BYSECOND=5,6",
    "DTSTART:20270105T080000Z RRULE:FREQ=YEARLY;BYWEEKNO=2;UNTIL=20300101",
  ),
);
const instant = noise(damaged("2027-04-16T10:30:00.5+02:00", "2027-04-16"));
const ics = noise(damaged(readFileSync(new URL("cases/office.ics", import.meta.url), "utf8")));

function tryOut(schedule, options = {}) {
  const { next, description } = previewOf(schedule, { timezone: "Europe/Berlin", ...options });
  expect(next).toEqual([...new Set(next)].sort());
  expect(description).not.toMatch(/undefined|NaN| {2}/);
  const context = contextOf(options);
  refuseUnfit([schedule], context, { now: context.anchor, minIntervalMs: 60_000 });
}

test.each([
  ...[undefined, "unix", "seconds", "quartz", "hornbill"].map((dialect) => [
    `cron (${dialect})`,
    cron,
    (cron) => tryOut({ cron, dialect }),
  ]),
  ["timespec", timespec, (timespec) => tryOut({ timespec })],
  ["rrule", rrule, (rrule) => tryOut({ rrule })],
  ["at", instant, (at) => tryOut({ at })],
  ["from", instant, (from) => tryOut({ every: "7h", from })],
  ["between", noise(damaged("09:00-17:00:30", "22:00-6:00")), (between) => tryOut({ every: "7m", between })],
  ["an instant", instant, (text) => expect(readInstant(text, "Asia/Tokyo")).not.toBeNaN()],
  ["a zone", noise(damaged("Europe/Berlin", "Etc/GMT+5")), checkTimezone],
  [
    "one line",
    fc.oneof(cron, timespec, rrule, instant, damaged("every 1h30m", "@every 90s")),
    (text) => tryOut(scheduleFromText(text)),
  ],
  ["an .ics file", ics, (ics) => tryOut({ cron: "0 9 * * *", except: ["off"] }, { calendars: { off: { ics } } })],
])("random text as %s gets a result or a refusal", async (_, texts, read) => {
  const outcomes = new Set<string>();
  await fc.assert(
    fc.property(texts, (text) => {
      try {
        read(text);
        outcomes.add("read");
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        outcomes.add("refused");
      }
    }),
    { seed: 7, numRuns: 400 },
  );
  expect([...outcomes].sort()).toEqual(["read", "refused"]);
});
