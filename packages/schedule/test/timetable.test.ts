import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { checkTimezone, jitterMs, readInstant, refuseUnfit, scheduleFromText, usesAnchor } from "../src/index.ts";
import { at, contextOf, nextOf, previewOf, refusalOf, short, timetableOf } from "./preview-of.ts";

const berlin = { timezone: "Europe/Berlin" };
const calendars = { holidays: { dates: ["2027-01-02", "2027-01-03"] } };

describe("slots that other schedulers have got wrong", () => {
  test.each([
    ["0 8 * * 0", "America/Chicago", "2026-03-08T05:45Z", "2026-03-08T13:00Z 2026-03-15T13:00Z"],
    ["0 0 31 2 1-5", "UTC", "2027-01-15", "2027-02-01T00:00Z 2027-02-02T00:00Z"],
    ["* * * * *", "America/Los_Angeles", "2025-11-02T09:30Z", "2025-11-02T09:31Z 2025-11-02T09:32Z"],
    ["0 0 * * *", "America/Santiago", "2022-09-10T12:00Z", "2022-09-11T04:00Z 2022-09-12T03:00Z"],
    ["30 2 * * *", "America/New_York", "2026-03-08T00:00Z", "2026-03-08T07:00Z 2026-03-09T06:30Z"],
    ["30 1 * * *", "America/New_York", "2026-11-01T00:00Z", "2026-11-01T05:30Z 2026-11-02T06:30Z"],
    ["30 1 * * *", "America/New_York", "2026-11-01T06:10Z", "2026-11-02T06:30Z 2026-11-03T06:30Z"],
  ])("%s in %s after %s", (cron, timezone, after, next) => {
    expect(nextOf({ cron }, { timezone, after, count: 2 }).join(" ")).toBe(next);
  });
});

describe("refusals name the field, the value and the remedy", () => {
  test.each([
    [{ cron: "0 25 * * *" }, 'cron: The hour field has "25": use 0 to 23.'],
    [{ cron: "0 0 3 * * *", dialect: "unix" }, 'cron: "0 0 3 * * *" has 6 fields, but the unix dialect takes 5'],
    [{ cron: "0 0 3 ? * 0", dialect: "quartz" }, 'cron: The weekday field has "0": use 1 to 7 or SUN to SAT.'],
    [{ cron: "0 0 3 ? * ", dialect: "quartz" }, 'cron: "0 0 3 ? *" has 5 fields'],
    [{ cron: "0 0 3 1 * MON", dialect: "quartz" }, "cron: Quartz takes a day of the month"],
    [{ cron: "0 ? * * *" }, 'cron: The hour field has "?"'],
    [{ cron: "0 0 * * L" }, 'cron: The weekday field has "L": write SAT, SUN'],
    [{ cron: "@dialy" }, 'cron: "@dialy" is not a cron shorthand. Did you mean "@daily"?'],
    [{ timespec: "09:00-17:00" }, 'timespec: "09:00-17:00" has an end but no interval.'],
    [{ timespec: "@0" }, 'timespec: The interval of "@0" must be from 1 to 1440 minutes'],
    [{ timespec: "09:00/6tue" }, 'timespec: "6tue" has the week 6, which must be from 0 to 5.'],
    [{ timespec: "09:00/03/25" }, 'timespec: "03/25" has the month 25'],
    [{ cron: "0 0/90 * * * ?", dialect: "quartz" }, 'cron: The minute field has "0/90": a step must be 1 to 59.'],
    [{ every: "1h", between: "09:00-24:00" }, 'between: "24:00" has the hour 24, which must be from 0 to 23.'],
    [{ every: "1h", until: "01/02/2027" }, 'until: "01/02/2027" is not a date or time.'],
    [
      { every: "1h", except: ["holidays", "holyday"] },
      'except[1]: There is no calendar "holyday". Did you mean "holidays"?',
    ],
  ])("%j", (schedule, reason) => {
    expect(refusalOf(() => timetableOf([{ cron: "@daily" }, schedule], { calendars }))).toContain(
      `schedules[1].${reason}`,
    );
  });

  test.each([
    ["Europe/Berln", 'Did you mean "Europe/Berlin"?'],
    ["new york", 'Did you mean "America/New_York"?'],
    ...["BST", "IST", "+02:00", "UTC+2", ""].map((name) => [name, "Use an IANA name, such as Europe/Berlin or UTC."]),
  ])("the zone %j", (name, remedy) => {
    expect(refusalOf(() => checkTimezone(name))).toBe(`timezone: "${name}" is not a time zone. ${remedy}`);
  });
});

test("every zone that the host may report is known", () => {
  for (const name of [...Intl.supportedValuesOf("timeZone"), "Etc/GMT-2", "Asia/Kolkata", "GMT", "EST5EDT", "Japan"]) {
    expect(() => checkTimezone(name)).not.toThrow();
  }
});

describe("six or seven fields without a dialect", () => {
  test.each(["0 0 3 ? * 2", "0 0 3 * * 7", "0 0 3 * * 1-5", "0 0 3 ? * 6L", "0 0 3 * * MON/2"])(
    "%s is disputed",
    (cron) => {
      expect(refusalOf(() => timetableOf({ cron }))).toMatch(/disagree.*seconds reads ".*quartz reads "/);
    },
  );

  test.each(["0 12 * * ? *", "0 10 ? * 2 *", "? 0 3 * * *"])("%s is not left to hornbill alone", (cron) => {
    expect(refusalOf(() => timetableOf({ cron }))).toContain(`only the hornbill dialect reads "${cron}"`);
    expect(nextOf({ cron, dialect: "hornbill" })).toHaveLength(3);
  });

  test.each([
    ["0 0 3 ? * MON", "2027-01-04T03:00Z"],
    ["0 0 3 * * 0", "2027-01-03T03:00Z"],
    ["0 0 3 * * 1-7", "2027-01-01T03:00Z"],
    ["0 0 3 ? * */2", "2027-01-02T03:00Z"],
    ["0 0 3 15 * MON", "2027-01-04T03:00Z"],
    ["0 0/5 * * * ?", "2027-01-01T00:05Z"],
    ["0 0 3 ? * 2 2030", "2030-01-07T03:00Z"],
  ])("%s has one reading", (cron, next) => {
    expect(nextOf({ cron })[0]).toBe(next);
  });
});

describe("intervals", () => {
  test("the phase is the save, cut to the second, and reaches back before it", () => {
    const timetable = timetableOf({ every: "1h" }, { after: "2027-01-01T10:20:30.999Z" });
    expect(short(timetable.nextSlot(at("2027-06-01T00:00Z")))).toBe("2027-06-01T00:20:30Z");
    expect(short(timetable.nextSlot(at("2026-06-01T00:00Z")))).toBe("2026-06-01T00:20:30Z");
  });

  test.each([
    ["36h", "09:00-17:00", "Every 2 days at 09:00", "01T09:00 03T09:00 05T09:00 07T09:00"],
    ["36h", "00:00-00:00", "Every 36 hours counted from 00:00", "02T12:00 04T00:00 05T12:00 07T00:00"],
    ["36h", "20:00-08:00", "Every 36 hours counted from 20:00", "01T20:00 03T08:00 04T20:00 06T08:00"],
    [
      "28h",
      "09:00-17:00",
      "Every 28 hours counted from 09:00, and afresh from the next 09:00 once it passes 17:00",
      "01T09:00 02T13:00 03T17:00 05T09:00",
    ],
  ])("every %s between %s", (every, between, words, slots) => {
    const { description, next } = previewOf({ every, between }, { count: 4 });
    expect([description, next.map((slot) => slot.slice(8, 16)).join(" ")]).toEqual([words, slots]);
  });

  test("an interval over a day waits for the window whenever it leaves it", async () => {
    const [minute, day] = [60_000, 86_400_000];
    const clock = (minutes) => new Date(minutes * minute).toISOString().slice(11, 16);
    const timeOfDay = fc.nat(1439);
    await fc.assert(
      fc.property(fc.integer({ min: 1440, max: 6000 }), timeOfDay, timeOfDay, (step, opens, closes) => {
        const length = ((closes - opens + 1440) % 1440 || 1440) * minute;
        const slots = [at("2027-01-01") + opens * minute];
        while (slots.length < 60) {
          const slot = slots.at(-1) + step * minute;
          const sinceOpening = (slot - opens * minute) % day;
          slots.push(sinceOpening > length ? slot - sinceOpening + day : slot);
        }
        const schedule = { every: `${step}m`, between: `${clock(opens)}-${clock(closes)}`, from: "2027-01-01" };
        expect(nextOf(schedule, { after: "2026-12-01", count: 60 })).toEqual(slots.map(short));
        expect(timetableOf(schedule).span(0, slots.at(-1))).toEqual({ count: 60, last: slots.at(-1) });
      }),
      { seed: 11, numRuns: 200 },
    );
  });

  test("equal ends make a window of the whole day, also one of 25 hours", () => {
    const timetable = timetableOf({ every: "1h", between: "00:00-00:00" }, { timezone: "America/Santiago" });
    expect(timetable.span(at("2027-04-03T00:00Z"), at("2027-04-05T00:00Z")).count).toBe(48);
  });

  test.each([
    ["2027-01-01T10:00:00.250Z", "2027-01-01T10:00:10.250Z"],
    ["2027-01-01T13:59:50Z", "2027-01-01T14:00Z"],
    ["2027-01-01T13:59:51Z", "2027-01-04T02:00Z"],
    ["2020-01-01T00:00Z", "2027-01-01T05:00Z"],
    ["2027-01-05T13:59:51Z", null],
  ])("a fixed delay that finishes at %s goes on at %s", (finish, next) => {
    const bounds = { between: "03:00-15:00", from: "2027-01-01T06:00", until: "2027-01-05", except: ["holidays"] };
    const timetable = timetableOf({ every: "10s", afterFinish: true, ...bounds }, { ...berlin, calendars });
    expect(timetable.afterFinish(at(finish))).toBe(next && at(next));
    expect([timetable.waitsForFinish, timetable.nextSlot(at(finish))]).toEqual([true, null]);
  });

  test.each([
    [{ every: "1h" }, true],
    [{ cron: "@every 1h" }, true],
    [{ every: "2d", between: "09:00-10:00" }, true],
    [{ rrule: "FREQ=DAILY;INTERVAL=2" }, true],
    [{ every: "1h", between: "09:00-17:00" }, false],
    [{ every: "7h", from: "2027-01-01" }, false],
    [{ every: "1h", afterFinish: true }, false],
    [{ rrule: "DTSTART:20270101 RRULE:FREQ=DAILY;INTERVAL=2" }, false],
    [{ rrule: "FREQ=WEEKLY" }, true],
    [{ rrule: "FREQ=WEEKLY;BYDAY=TU" }, false],
    [{ rrule: "FREQ=HOURLY;INTERVAL=6" }, false],
    [{ rrule: "FREQ=HOURLY;INTERVAL=5" }, true],
    [{ cron: "0 3 * * *" }, false],
  ])("whether %j depends on the save: %s", (schedule, depends) => {
    const slots = (after) => timetableOf(schedule, { after }).latestRuns(0, at("2027-02-01"), 5).join();
    expect([usesAnchor([schedule]), slots("2027-01-01T00:00Z") !== slots("2027-01-02T00:10Z")]).toEqual([
      depends,
      depends,
    ]);
  });
});

test("a start-up schedule keeps to its dates, window and calendars", () => {
  const timetable = timetableOf(
    { startup: true, from: "2027-01-01", between: "22:00-06:00", except: ["holidays"] },
    { calendars },
  );
  const instants = [
    "2027-01-01T23:00Z",
    "2027-01-04T06:00Z",
    "2027-01-01T12:00Z",
    "2027-01-02T01:00Z",
    "2026-12-31T23:00Z",
  ];
  expect(instants.map((instant) => timetable.firesAtStartup(at(instant)))).toEqual([true, true, false, false, false]);
  expect([timetable.nextSlot(0), timetable.afterFinish(0), timetable.waitsForFinish]).toEqual([null, null, false]);
});

test("slots end with the year 9999", () => {
  expect(nextOf([{ cron: "@yearly" }, { every: "36500d" }], { after: "9998-06-01" })).toEqual(["9999-01-01T00:00Z"]);
});

test("ten years of seconds are counted, in a union too", () => {
  const [after, until] = [at("2027-01-01"), at("2037-01-01")];
  const seconds = (until - after) / 1000;
  const everySecond = timetableOf([{ cron: "* * * * * *" }, { every: "7s" }, { cron: "30 2 * * *" }], berlin);
  expect(everySecond.span(after, until)).toEqual({ count: seconds, last: until });
  expect(everySecond.latestRuns(after, until, 2)).toEqual([until - 1000, until]);
  expect(timetableOf([{ every: "2s" }, { cron: "*/3 * * * * *" }]).span(after, until).count).toBe(
    seconds / 2 + seconds / 3 - seconds / 6,
  );
});

describe("on saving", () => {
  const save =
    (schedules, minIntervalMs = 1000) =>
    () => {
      const context = contextOf({ ...berlin, calendars });
      refuseUnfit([schedules].flat(), context, { now: context.anchor, minIntervalMs });
    };

  test.each([
    [{ cron: "0 0 31 2 *" }, 'cron: "0 0 31 2 *" means "At 00:00 on the 31st of February", which never comes'],
    [{ cron: "0 0 0 29 2 ? 2029", until: "2030-01-01" }, "cron: "],
    [{ timespec: "09:00/31/04" }, "timespec: "],
    [{ cron: "0 0 1 * MON#2", days: "both" }, "cron: "],
    [{ startup: true, from: "2028-01-02", until: "2028-01-01" }, 'until: "2028-01-01" lies before "from"'],
    [{ cron: "0 3 * * *", between: "09:00-17:00" }, 'between: "09:00-17:00" leaves no slot'],
    [{ cron: "0 0 1 6 *", from: "2028-01-01", until: "2028-02-01" }, 'until: "2028-02-01" leaves no slot'],
    [{ at: "2028-01-01T10:00", from: "2029-01-01" }, 'from: "2029-01-01" leaves no slot'],
  ])("%j is refused, as it never fires", (schedule, reason) => {
    expect(refusalOf(save([{ cron: "@daily" }, schedule]))).toContain(`schedules[1].${reason}`);
    expect(nextOf(schedule)).toEqual([]);
  });

  test.each([
    { at: "2020-04-16T10:30" },
    { timespec: "10:30/16/04/2020" },
    { cron: "0 0 0 1 1 ? 2020" },
    { every: "100ms", from: "2016-11-12", until: "2017-01-01" },
    { rrule: "FREQ=DAILY;COUNT=3", from: "2020-01-01" },
    { cron: "0 0 0 2 1 ? 2027", except: ["holidays"] },
  ])("%j is kept, though no run is to come", (schedule) => {
    expect(save(schedule)).not.toThrow();
    expect(nextOf(schedule, { calendars })).toEqual([]);
  });

  test.each([
    ["FREQ=WEEKLY", "the day on which it fires"],
    ["FREQ=YEARLY;BYMONTH=3", "the day on which it fires"],
    ["FREQ=WEEKLY;INTERVAL=2;BYDAY=TU", "where INTERVAL counts from"],
    ["FREQ=MINUTELY;INTERVAL=7", "where INTERVAL counts from"],
    ["FREQ=DAILY;COUNT=3", "where COUNT counts from"],
  ])("%s needs a start", (rrule, open) => {
    expect(refusalOf(save({ rrule }))).toBe(
      `schedules[0].rrule: "${rrule}" needs a start, which decides ${open}. Add "from", such as 2027-01-01, or a DTSTART.`,
    );
    expect(save([{ rrule, from: "2027-01-01" }, { rrule: `DTSTART:20270101 RRULE:${rrule}` }])).not.toThrow();
  });

  const hundred = (make) => Array.from({ length: 100 }, (_, index) => make(index));

  test("dense schedules are limited only where several meet", () => {
    const dense = hundred((index) => ({ cron: `${index % 50}-59 * * * * *` }));
    expect(refusalOf(save(dense))).toContain("slots a day, and the limit is 100,000.");
    expect(save([{ every: "10ms" }, { cron: "* * * * * *" }], 1)).not.toThrow();
  });

  test("a search past the limit of steps is refused, and leaves later searches free", () => {
    const barren = hundred(() => ({ cron: "0 3 * * *", between: "09:00-17:00" }));
    expect(refusalOf(() => nextOf(barren))).toContain("schedules: Searching these takes over 250,000 steps");
    expect(timetableOf(barren.slice(0, 8)).nextSlot(at("2027-01-01"))).toBeNull();
    const ancient = hundred(() => ({ rrule: "FREQ=DAILY;COUNT=1000000", from: "1600-01-01" }));
    expect(refusalOf(save(ancient))).toContain("over 250,000 steps");
    expect(
      nextOf(
        hundred((index) => ({ cron: `${index % 60} ${index % 7} * * *` })),
        { count: 1000 },
      ),
    ).toHaveLength(1000);
  });

  test.each([
    [{ every: "500ms" }, 1000, "schedules[0].every: Slots lie 500ms apart"],
    [{ cron: "*/30 * * * * *" }, 60_000, "schedules[0].cron: Slots lie 30s apart"],
    [{ cron: "*/7 * * * *" }, 300_000, "Slots lie 4m apart"],
    [{ timespec: "@1439" }, 300_000, "Slots lie 1m apart"],
    [{ rrule: "FREQ=MINUTELY;BYSECOND=0,50" }, 30_000, "Slots lie 10s apart"],
    [{ every: "5s", afterFinish: true }, 60_000, "The delay is 5s"],
    [
      [{ cron: "0 0 3 * * *" }, { cron: "10 0 3 29 2 *" }],
      60_000,
      "schedules: Slots lie 10s apart, as on 29 February 2028 at 03:00",
    ],
    [[{ every: "1s" }, { every: "1s", from: "2027-01-01T00:00:00.500Z" }], 1000, "schedules: Slots lie 500ms apart"],
  ])("%j breaks a minInterval of %i ms", (schedules, least, finding) => {
    expect(refusalOf(save(schedules, least))).toContain(finding);
    expect(refusalOf(save(schedules, least))).toContain("the server's minInterval is");
  });

  test.each([
    [{ cron: "* * * * * *" }, 1000],
    [{ cron: "0,59 0 3 * * *" }, 59_000],
    [{ cron: "30 2 * * *" }, 86_400_000],
    [[{ cron: "* * * * *" }, { cron: "*/5 * * * *" }, { startup: true }], 60_000],
  ])("%j meets a minInterval of %i ms", (schedules, least) => {
    expect(save(schedules, least)).not.toThrow();
  });
});

test.each([
  [
    { cron: "30 2 * * *" },
    "2027-01-01",
    "On 28 March 2027 the clocks in Europe/Berlin go forward from 02:00 to 03:00. The 02:30 slot runs once, at 03:00.",
  ],
  [{ cron: "30 2 * * *" }, "2027-06-01", "go back from 03:00 to 02:00. The 02:30 slot runs once, in the first pass."],
  [{ cron: "*/15 * * * *" }, "2027-01-01", "The slots from 02:00 to 02:45 do not occur that day."],
  [{ cron: "@hourly" }, "2027-06-01", "The 02:00 slot runs twice, once in each pass."],
  [{ cron: "30 2 * 10 *" }, "2027-01-01", "On 31 October 2027"],
  [{ every: "1d" }, "2027-01-01", "its slots come 1 hour later by the clock."],
  [{ every: "2d", between: "02:30-04:00", from: "2027-03-26" }, "2027-01-01", "The 02:30 slot runs once, at 03:00."],
  [{ every: "20m", between: "02:10-02:50" }, "2027-01-01", "to 03:00. The 02:10 window opens at 03:00."],
  [{ every: "1h", between: "02:30-05:00" }, "2027-06-01", "The 02:30 window opens in the first pass. The interval"],
  [{ every: "10m", afterFinish: true, between: "02:30-02:45" }, "2027-01-01", "The 02:30 window opens at 03:00."],
  [{ every: "1h", between: "09:00-17:00" }, "2027-01-01", null],
  [{ cron: "0 9 * * *" }, "2027-01-01", null],
  [{ cron: "30 2 * * 1-5" }, "2027-01-01", null],
  [{ cron: "30 2 * * *", until: "2027-03-01" }, "2027-01-01", null],
  [{ every: "10m" }, "2027-01-01", null],
])("the note on clock changes for %j after %s", (schedule, after, note) => {
  expect(previewOf(schedule, { ...berlin, after }).clockChange).toEqual(note && expect.stringContaining(note));
});

test.each([
  [[], "Only when started by hand"],
  [[{ cron: "@daily" }, { timespec: "00:00" }, { startup: true }], "Every day at 00:00; also when the server starts"],
  [{ cron: "0 0 * 6-8 *" }, "Every day in June to August at 00:00"],
  [{ cron: "0 0 31 2 1-5" }, "At 00:00 on the 31st of the month or on Monday to Friday, in February"],
  [{ cron: "0 9 1-31 * 1" }, "Every day at 09:00"],
  [{ cron: "*/7 9-17 * * *" }, "At minutes 0, 7, 14, 21, 28, 35, 42, 49 and 56 of every hour from 09:00 to 17:59"],
  [{ cron: "*/10 22-2 * * *" }, "Every 10 minutes from 22:00 to 02:59"],
  [{ cron: "30 * * * * *" }, "At second 30 of every minute"],
  [{ cron: "5 1,3,5,8,13,17,22 * * *" }, "At minute 5 in hours 1, 3, 5, 8, 13, 17 and 22"],
  [
    { rrule: "FREQ=MINUTELY;INTERVAL=7;BYHOUR=9,10" },
    "Every 7 minutes from 09:00 to 10:59, if it starts on 1 January 2027",
  ],
  [{ every: "12h", between: "03:00-03:00:01" }, "Every day at 03:00"],
  [{ every: "6h", between: "00:00-00:00" }, "Every 6 hours counted from 00:00"],
  [{ rrule: "FREQ=YEARLY;BYYEARDAY=1,100,-1" }, "At 00:00 on the first, 100th and last day of the year"],
  [
    { rrule: "FREQ=MONTHLY;BYMONTHDAY=28,29,30;BYSETPOS=-1" },
    "At 00:00 on the 28th to 30th of the month, but only the last of these in each month",
  ],
])("%j in words", (schedules, words) => {
  expect(timetableOf(schedules).description).toBe(words);
});

test.each([
  [" 0 3 * * * ", { cron: "0 3 * * *" }],
  ["@every 90s", { cron: "@every 90s" }],
  ["/5 * * * * ?", { cron: "/5 * * * * ?" }],
  ["@45", { timespec: "@45" }],
  ["09:00 – 17:00 @ 15 / week", { timespec: "09:00 – 17:00 @ 15 / week" }],
  ["Every 2 minutes", { every: "2 minutes" }],
  ["every hour", { every: "1 hour" }],
  ["INTERVAL=2;FREQ=WEEKLY", { rrule: "INTERVAL=2;FREQ=WEEKLY" }],
  ["2027-04-16 10:30", { at: "2027-04-16 10:30" }],
  ["startup", { startup: true }],
  ["@reboot", { startup: true }],
])("the line %j", (text, schedule) => {
  expect(scheduleFromText(text)).toEqual(schedule);
});

test("a line takes a dialect only if it is cron, and a bare duration is no schedule", () => {
  expect(scheduleFromText("0 0 3 ? * 2", "quartz")).toEqual({ cron: "0 0 3 ? * 2", dialect: "quartz" });
  expect(refusalOf(() => scheduleFromText("every 5s", "quartz"))).toContain("applies only to cron");
  for (const text of ["90s", "5 minutes", "daily at noon"])
    expect(refusalOf(() => scheduleFromText(text))).toContain('"every 90s"');
});

test.each([
  ["2027-04-16T10:30", "2027-04-16T08:30Z"],
  ["2027-04-16", "2027-04-15T22:00Z"],
  ["2027-04-16 10:30:00.123456-0330", "2027-04-16T14:00:00.123Z"],
  ["2027-03-28T02:30", "2027-03-28T01:00Z"],
  ["2027-10-31T02:30", "2027-10-31T00:30Z"],
])("%s in Berlin is %s", (text, instant) => {
  expect(short(readInstant(text, "Europe/Berlin"))).toBe(instant);
});

test("jitter is stable, within its bound, and spread over it", () => {
  const delays = Array.from({ length: 500 }, (_, index) => jitterMs(`job-${index}`, 9));
  expect([...new Set(delays)].sort()).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8, 9]);
  expect([jitterMs("job-7", 9), jitterMs("job-7", 0)]).toEqual([delays[7], 0]);
});
