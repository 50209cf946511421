import * as fc from "fast-check";
import { RRuleTemporal } from "rrule-temporal";
import { expect, test } from "vitest";
import { at, nextOf, refusalOf, short, timetableOf } from "./preview-of.ts";

const maybe = (name: string, value: fc.Arbitrary<unknown>) =>
  fc.oneof(
    fc.constant(""),
    fc.uniqueArray(value, { minLength: 1, maxLength: 3 }).map((values) => `${name}=${values}`),
  );
const between = (min: number, max: number) => fc.integer({ min, max }).filter((n) => n !== 0 || min === 0);
const code = fc.constantFrom("MO", "TU", "WE", "TH", "FR", "SA", "SU");
const counted = fc.tuple(between(-4, 4), code).map((parts) => parts.join(""));
const [hours, minutes] = [maybe("BYHOUR", between(0, 23)), maybe("BYMINUTE", between(0, 59))];
const [months, dates] = [maybe("BYMONTH", between(1, 12)), maybe("BYMONTHDAY", between(-31, 31))];
const [weekdays, positions] = [maybe("BYDAY", code), maybe("BYSETPOS", between(-2, 2))];

test.each([
  ["YEARLY", 4000, [months, maybe("BYDAY", counted), hours, positions]],
  ["YEARLY", 4000, [maybe("BYYEARDAY", between(-366, 366)), weekdays]],
  ["YEARLY;BYDAY=MO,SU", 4000, [maybe("BYWEEKNO", between(2, 51))]],
  ["MONTHLY", 900, [months, dates, weekdays, hours, positions]],
  ["MONTHLY", 900, [maybe("BYDAY", counted), minutes]],
  ["WEEKLY", 300, [months, weekdays, hours, positions, code.map((day) => `WKST=${day}`)]],
  ["DAILY", 90, [dates, weekdays, hours, minutes, positions]],
  ["HOURLY", 8, [weekdays, hours, minutes]],
  ["MINUTELY", 1, [hours, maybe("BYSECOND", between(0, 59))]],
])("FREQ=%s agrees with rrule-temporal over %i days in UTC", async (frequency, days, parts) => {
  const start = fc
    .integer({ min: at("2020-01-01") / 1000, max: at("2030-01-01") / 1000 })
    .map((second) => second * 1000);
  await fc.assert(
    fc.property(fc.tuple(...parts), between(1, 7), start, (chosen, interval, first) => {
      fc.pre(chosen.some((part) => /^BY(?!SETPOS)/.test(part)) || !chosen.join().includes("BYSETPOS"));
      const last = first + days * 86_400_000;
      const compact = (instant: number) => new Date(instant).toISOString().replace(/[-:]|\.000/g, "");
      const rule = [`FREQ=${frequency}`, `INTERVAL=${interval}`, ...chosen, `UNTIL=${compact(last)}`]
        .filter(Boolean)
        .join(";");
      const rrule = `DTSTART:${compact(first)}\nRRULE:${rule}`;
      const theirs = new RRuleTemporal({ rruleString: rrule }).all().map((time) => short(time.epochMilliseconds));
      expect(
        timetableOf({ rrule })
          .latestRuns(0, last * 2, 100_000)
          .map(short),
        rrule,
      ).toEqual(theirs);
    }),
    { seed: 3, numRuns: 25 },
  );
});

test.each([
  ["FREQ=WEEKLY;INTERVAL=2;COUNT=4;BYDAY=TU,SU;WKST=MO", "1997-08-05", "1997-08-05 1997-08-10 1997-08-19 1997-08-24"],
  ["FREQ=WEEKLY;INTERVAL=2;COUNT=4;BYDAY=TU,SU;WKST=SU", "1997-08-05", "1997-08-05 1997-08-17 1997-08-19 1997-08-31"],
  ["FREQ=MONTHLY;COUNT=3", "1997-01-31", "1997-01-31 1997-03-31 1997-05-31"],
  ["FREQ=YEARLY;COUNT=2", "2000-02-29", "2000-02-29 2004-02-29"],
  ["FREQ=YEARLY;BYWEEKNO=1;BYDAY=MO;COUNT=3", "1997-06-01", "1997-12-29 1999-01-04 2000-01-03"],
  ["FREQ=YEARLY;BYWEEKNO=53;BYDAY=FR;COUNT=2", "1997-06-01", "1999-01-01 2004-12-31"],
  ["rrule:freq=daily; until=19970103;", "1997-01-01", "1997-01-01 1997-01-02 1997-01-03"],
])("%s from %s", (rrule, from, dates) => {
  const next = nextOf({ rrule, from: `${from}T09:00` }, { after: "1990-01-01", count: 10 });
  expect(next).toEqual(dates.split(" ").map((date) => `${date}T09:00Z`));
});

test("a time in a gap runs when the gap ends, and counts", () => {
  const schedule = { rrule: "FREQ=DAILY;COUNT=3", from: "2027-03-27T02:30" };
  expect(nextOf(schedule, { timezone: "Europe/Berlin", count: 9 })).toEqual([
    "2027-03-27T01:30Z",
    "2027-03-28T01:00Z",
    "2027-03-29T00:30Z",
  ]);
});

test("a DTSTART with a zone keeps to that zone, and the window to the job's", () => {
  const rrule = "DTSTART;TZID=America/New_York:20270312T090000\r\nRRULE:FREQ=DAILY";
  expect(nextOf({ rrule })).toEqual(["2027-03-12T14:00Z", "2027-03-13T14:00Z", "2027-03-14T13:00Z"]);
  expect(nextOf({ rrule, between: "12:00-13:00" }, { count: 1 })).toEqual(["2027-03-14T13:00Z"]);
});

test("the parameters of a DTSTART may be quoted, and stand in any order", () => {
  const rrule = 'DTSTART;TZID="Europe/Berlin";VALUE=DATE-TIME:20270105T080000\nRRULE:FREQ=DAILY';
  expect(nextOf({ rrule }, { count: 1 })).toEqual(["2027-01-05T07:00Z"]);
});

test("without a start, times are on the full hour and a preview counts COUNT from its beginning", () => {
  const options = { after: "2027-01-01T10:37:12Z", count: 9 };
  expect(nextOf({ rrule: "FREQ=DAILY;BYHOUR=9;COUNT=2" }, options)).toEqual(["2027-01-02T09:00Z", "2027-01-03T09:00Z"]);
});

test("a start in the far past, a large COUNT and a rule that never matches all get an answer", () => {
  expect(nextOf({ rrule: "FREQ=SECONDLY;INTERVAL=7", from: "1700-01-01" }, { count: 1 })).toEqual([
    "2027-01-01T00:00:07Z",
  ]);
  const counted = timetableOf({ rrule: "FREQ=SECONDLY;COUNT=1000000000", from: "2000-01-01" });
  expect(counted.span(0, at("2040-01-01"))).toEqual({ count: 1e9, last: at("2000-01-01") + (1e9 - 1) * 1000 });
  for (const rrule of [
    "FREQ=SECONDLY;BYMONTH=2;BYMONTHDAY=30",
    "FREQ=SECONDLY;INTERVAL=2;BYSECOND=1",
    "FREQ=DAILY;BYSETPOS=2",
  ]) {
    expect(nextOf({ rrule })).toEqual([]);
  }
});

test.each([
  ["BYDAY=MO", 'FREQ has "": use one of SECONDLY'],
  ["FREQ=DAILY;INTERVALL=2", 'Did you mean "INTERVAL"?'],
  ["FREQ=DAILY;INTERVAL=0", 'INTERVAL has "0": use 1 to'],
  ["FREQ=DAILY;BYHOUR=24", 'BYHOUR has "24": use 0 to 23'],
  ["FREQ=MONTHLY;BYMONTHDAY=0", "use 1 to 31, or -1 to -31 from the end"],
  ["FREQ=WEEKLY;BYDAY=MON", 'BYDAY has "MON"'],
  ["FREQ=WEEKLY;BYDAY=2MO", "cannot be used with FREQ=WEEKLY"],
  ["FREQ=DAILY;COUNT=2;UNTIL=20280101", "COUNT or UNTIL, not both"],
  ["FREQ=DAILY;FREQ=WEEKLY", "FREQ stands twice"],
  ["FREQ=DAILY;UNTIL=20270230", "the day 30, which must be from 1 to 28"],
  ["RRULE:FREQ=DAILY\nEXDATE:20270101", 'for EXDATE use "except"'],
  ["DTSTART;TZID=Mars/Olympus:20270101T000000 RRULE:FREQ=DAILY", 'TZID has "Mars/Olympus"'],
])("%j is refused", (rrule, reason) => {
  expect(refusalOf(() => timetableOf({ rrule }))).toContain(reason);
});
