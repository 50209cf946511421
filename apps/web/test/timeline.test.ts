import * as fc from "fast-check";
import { expect, test } from "vitest";
import { ticksIn } from "../src/timeline/ticks.ts";
import { quietestAhead, viewAround, ZOOMS, type Zoom } from "../src/timeline/view.ts";

const HOUR = 3_600_000;

function labels(from: string, hours: number, zone: string, most: number) {
  const view = { from: Date.parse(from), until: Date.parse(from) + hours * HOUR };
  return ticksIn(view, zone, most).map(({ label }) => label);
}

test.each([
  ["Europe/Berlin", "2027-03-27T23:00Z", ["Sun 28 Mar", "01:00", "Clocks +1h", "03:00", "04:00"]],
  ["Europe/Berlin", "2027-10-30T23:00Z", ["01:00", "02:00", "Clocks −1h", "02:00", "03:00"]],
  ["America/Santiago", "2026-09-06T02:00Z", ["22:00", "23:00", "Clocks +1h", "Sun 6 Sep", "02:00"]],
  ["America/Santiago", "2026-04-05T01:00Z", ["22:00", "23:00", "Clocks −1h", "23:00", "Sun 5 Apr"]],
  ["America/Havana", "2026-11-01T03:00Z", ["23:00", "Sun 1 Nov", "Clocks −1h", "00:00", "01:00"]],
  ["Australia/Lord_Howe", "2026-10-03T14:00Z", ["01:00", "Clocks +30m", "03:00", "04:00"]],
  ["Asia/Kathmandu", "2027-01-01T17:00Z", ["23:00", "Sat 2 Jan", "01:00", "02:00"]],
])("the axis follows the clock of %s from %s", (zone, from, expected) => {
  expect(labels(from, 4, zone, 4)).toEqual(expected);
});

test("a day begins at its own midnight on both sides of a clock change", () => {
  const view = { from: Date.parse("2027-03-27T12:00Z"), until: Date.parse("2027-03-29T12:00Z") };
  const days = ticksIn(view, "Europe/Berlin", 2).filter(({ kind }) => kind === "day");
  expect(days.map(({ at }) => new Date(at).toISOString())).toEqual([
    "2027-03-27T23:00:00.000Z",
    "2027-03-28T22:00:00.000Z",
  ]);
});

test("every label tells the time at which it stands, and there is room for all", async () => {
  const anyView = fc.record({
    middle: fc.integer({ min: Date.parse("2026-01-01"), max: Date.parse("2028-01-01") }),
    zoom: fc.constantFrom(...(Object.keys(ZOOMS) as Zoom[])),
    timeZone: fc.constantFrom("UTC", "America/New_York", "Pacific/Chatham", "Africa/Casablanca", "America/Nuuk"),
    most: fc.integer({ min: 3, max: 24 }),
  });
  const holds = fc.property(anyView, ({ middle, zoom, timeZone, most }) => {
    const ticks = ticksIn(viewAround(middle, zoom), timeZone, most).filter(({ kind }) => kind !== "clockChange");
    expect(ticks.length).toBeGreaterThan(0);
    expect(ticks.length).toBeLessThanOrEqual(most + 1);
    for (const { at, kind, label } of ticks) {
      const [date, time] = new Date(at).toLocaleString("sv", { timeZone }).split(" ");
      if (kind === "time") expect(`${label}:00`).toBe(time);
      else expect(Number(label.split(" ")[1])).toBe(Number(date.slice(-2)));
    }
  });
  await fc.assert(holds, { seed: 9, numRuns: 40 });
});

test.each([
  [[0, 0, 0, 2, 0, 1, 0, 0], 25, { from: 60, until: 80, runs: 0 }],
  [[5, 3, 3, 4, 3, 3, 9, 9], -100, { from: 10, until: 30, runs: 3 }],
  [[0, 0, 0, 0, 0, 0, 0, 0], 75, undefined],
])("the quietest stretch of %j after %i", (runs, now, expected) => {
  expect(quietestAhead(runs, { from: 0, until: 80 }, now)).toEqual(expected);
});
