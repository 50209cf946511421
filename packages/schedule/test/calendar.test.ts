import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { compileCalendar } from "../src/index.ts";
import { at, nextOf, refusalOf, short, timetableOf } from "./preview-of.ts";

const file = (...events: string[]) =>
  [
    "BEGIN:VCALENDAR",
    ...events.flatMap((lines) => ["BEGIN:VEVENT", ...lines.split(" "), "END:VEVENT"]),
    "END:VCALENDAR",
  ].join("\r\n");

/** The slots of `cron` in 2027 that the calendar excepts. */
function excepted(calendar, cron = "0 12 * * *", timezone = "UTC"): string[] {
  const options = { timezone, calendars: { off: calendar } };
  const year = [at("2027-01-01") - 1, at("2028-01-01") - 1, 100_000] as const;
  const timetable = timetableOf({ cron, except: ["off"] }, options);
  const runs = new Set(timetable.latestRuns(...year));
  const slots = timetableOf({ cron }, options).latestRuns(...year);
  expect(slots.filter((slot) => !timetable.exceptedBy(slot))).toEqual([...runs]);
  return slots.filter((slot) => !runs.has(slot)).map((slot) => short(slot).slice("2027-".length));
}

const exceptedDays = (calendar) =>
  excepted(calendar)
    .map((slot) => slot.slice(0, 5))
    .join(" ");

describe("typed dates", () => {
  test("ranges include both ends, in any order and overlapping", () => {
    const dates = [
      "2027-12-25",
      { from: "2027-05-02", until: "2027-05-04" },
      { from: "2027-05-01", until: "2027-05-02" },
    ];
    expect(exceptedDays({ dates })).toBe("05-01 05-02 05-03 05-04 12-25");
  });

  test("a date is a day in the job's zone, however long", () => {
    const slots = excepted({ dates: ["2027-10-31"] }, "0 * * * *", "Europe/Berlin");
    expect([slots.length, slots[0], slots.at(-1)]).toEqual([25, "10-30T22:00Z", "10-31T22:00Z"]);
  });

  test("decades of excepted seconds are jumped over", () => {
    const calendars = { off: { dates: [{ from: "2027-01-01", until: "2089-12-31" }] } };
    expect(nextOf({ every: "1s", except: ["off"] }, { calendars, count: 1 })).toEqual(["2090-01-01T00:00Z"]);
  });

  test.each([
    ["25/12/2027", 'dates[1]: "25/12/2027" is not a date or time. Write the year first'],
    ["2027-02-29", 'dates[1]: "2027-02-29" has the day 29, which must be from 1 to 28.'],
    ["2027-12-25T10:00", 'dates[1]: "2027-12-25T10:00" has a time.'],
    [{ from: "2027-02-02", until: "2027-02-01" }, 'dates[1]: The range ends on "2027-02-01", before it starts'],
    [{ from: "2027-02-02", until: "soon" }, 'dates[1].until: "soon"'],
  ])("%j is refused", (entry, reason) => {
    expect(refusalOf(() => compileCalendar({ name: "off", dates: ["2027-01-01", entry] }))).toContain(reason);
  });
});

describe("an .ics file", () => {
  test.each([
    ["DTSTART;VALUE=DATE:20271224 DTEND;VALUE=DATE:20271227", "12-24 12-25 12-26"],
    ["DTSTART;VALUE=DATE:20271224", "12-24"],
    ["DTSTART:20271224 DTEND:20271224", "12-24"],
    ["DTSTART;VALUE=DATE:20271224 DURATION:P2D", "12-24 12-25"],
    ["DTSTART:20270301T120000Z DTEND:20270303T120000Z", "03-01 03-02"],
    ["DTSTART:20270301T110000 DURATION:PT1H1S", "03-01"],
    ["DTSTART;VALUE=DATE:20271224 STATUS:CANCELLED", ""],
    ["DTSTART;VALUE=DATE:16041231 DTEND;VALUE=DATE:16050103 RRULE:FREQ=YEARLY", "01-01 01-02 12-31"],
    ["DTSTART;VALUE=DATE:20001123 RRULE:FREQ=YEARLY;BYMONTH=11;BYDAY=4TH", "11-25"],
    ["DTSTART;VALUE=DATE:20270104 RRULE:FREQ=WEEKLY;COUNT=4 EXDATE;VALUE=DATE:20270104,20270118", "01-11 01-25"],
    ["DTSTART;VALUE=DATE:20270104 RRULE:FREQ=WEEKLY;UNTIL=20270118 EXDATE:20270111T000000Z", "01-04 01-18"],
    [
      "DTSTART;TZID=Asia/Tokyo:20270104T203000 DURATION:PT1H RRULE:FREQ=DAILY;UNTIL=20270106T113000Z EXDATE:20270105T113000Z",
      "01-04 01-06",
    ],
    [
      "DTSTART;VALUE=DATE:20270104 RDATE;VALUE=DATE:20270601,20270701 RDATE;VALUE=PERIOD:20270801T000000Z/P2D",
      "01-04 06-01 07-01 08-01 08-02",
    ],
  ])("%s", (event, days) => {
    expect(exceptedDays({ ics: file(event) })).toBe(days);
  });

  test.each([
    ["UNTIL=20270117T230000Z", "01-04 01-11 01-18"],
    ["UNTIL=20270118T000000Z", "01-04 01-11 01-18"],
    ["UNTIL=20270117T110000Z", "01-04 01-11 01-18"],
    ["UNTIL=20270117T225959Z", "01-04 01-11"],
    ["UNTIL=20270118T045959Z", "01-04 01-11"],
    ["UNTIL=20270118T235959Z", "01-04 01-11 01-18"],
    ["COUNT=3 EXDATE:20270110T230000Z", "01-04 01-18"],
    ["COUNT=3 EXDATE:20270111T080000Z", "01-04 01-18"],
  ])("an all-day series with %s has the same days in every zone", (end, days) => {
    const ics = file(`DTSTART;VALUE=DATE:20270104 RRULE:FREQ=WEEKLY;${end}`);
    for (const zone of ["UTC", "America/New_York", "Asia/Tokyo"]) {
      expect(excepted({ ics }, "0 12 * * *", zone).map((slot) => slot.slice(0, 5))).toEqual(days.split(" "));
    }
  });

  test("an occurrence can be moved or cancelled", () => {
    const ics = file(
      "UID:a RECURRENCE-ID;VALUE=DATE:20270111 DTSTART;VALUE=DATE:20270113",
      "UID:a DTSTART;VALUE=DATE:20270104 RRULE:FREQ=WEEKLY;COUNT=4",
      "UID:a RECURRENCE-ID;VALUE=DATE:20270118 DTSTART;VALUE=DATE:20270118 STATUS:CANCELLED",
    );
    expect(exceptedDays({ ics, dates: ["2027-02-01"] })).toBe("01-04 01-13 01-25 02-01");
  });

  const office = readFileSync(new URL("cases/office.ics", import.meta.url), "utf8");

  test.each([
    ["as it is", office],
    ["with CRLF and a byte order mark", `\uFEFF${office.replaceAll("\n", "\r\n")}`],
    [
      "with blank lines and trailing spaces",
      `\n${office
        .replace(/\n(?! )/g, "\n\n")
        .replaceAll("\n ", " \n ")
        .replace(/(?<=\S)\n/g, " \n")}`,
    ],
    ["with CR alone", office.replaceAll("\n", "\r")],
    ["twice over", office + office],
  ])("one with a zone of its own and folded lines is read %s", (_, ics) => {
    const slots = excepted({ ics }, "30 8,9 * * *");
    expect(slots).toEqual([
      "03-22T09:30Z",
      "04-05T08:30Z",
      "12-25T08:30Z",
      "12-25T09:30Z",
      "12-26T08:30Z",
      "12-26T09:30Z",
    ]);
  });

  test("one that excepts every day, many times over, ends the search", () => {
    const calendars = { off: { ics: file(...Array(50).fill("DTSTART:20000101 RRULE:FREQ=DAILY")) } };
    expect(nextOf({ every: "1s", except: ["off"] }, { calendars })).toEqual([]);
  });

  test.each([
    ["<html>Sign in</html>", 'ics: An .ics file starts with BEGIN:VCALENDAR, but this starts with "<html>'],
    [office.slice(0, 900), "ics: The file is not valid iCalendar"],
    [file("DTSTART:20270101", "SUMMARY:Party"), 'ics: Event 2 ("Party"): It has no DTSTART.'],
    ["BEGIN:VCALENDAR\nBEGIN:VFREEBUSY\nEND:VFREEBUSY\nEND:VCALENDAR", "free and busy times"],
    [file("DTSTART:20270230"), "the day 30"],
    [file("DTSTART:20270101T100000+0200"), '"20270101T100000+0200" is not an iCalendar time'],
    [file("DTSTART:20270102 DTEND:20270101"), "It ends before it starts"],
    [file("DTSTART;TZID=Office:20270101T100000"), 'The zone "Office" is not defined'],
    [file("DTSTART:20270101T100000 RRULE:FREQ=SECONDLY"), "once a day is the limit"],
    [file("DTSTART:20270101 RECURRENCE-ID;RANGE=THISANDFUTURE:20270101"), "Split the series"],
    [file(...Array(1001).fill("DTSTART:20270101 RRULE:FREQ=YEARLY")), "the limit is 1000"],
  ])("a broken one is refused (%#)", (ics, reason) => {
    expect(refusalOf(() => compileCalendar({ name: "off", dates: [], ics }))).toContain(reason);
  });
});
