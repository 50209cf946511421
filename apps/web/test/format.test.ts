import { expect, test } from "vitest";
import { formatCountdown, formatNear, formatSpan } from "../src/time/format.ts";

test.each([
  [12, "12ms"],
  [1490, "1.4s"],
  [59_999, "59s"],
  [125_000, "2m 5s"],
  [7_530_000, "2h 5m"],
  [90_060_000, "1d 1h"],
])("%i ms is %s", (ms, text) => expect(formatSpan(ms)).toBe(text));

test.each([
  [1, "in 1s"],
  [60_000, "in 1m"],
  [0, "now"],
  [-5000, "now"],
])("%i ms ahead is %s", (ms, text) => expect(formatCountdown(ms)).toBe(text));

test.each([
  ["2027-01-04T23:30:00Z", "UTC", "Today 23:30"],
  ["2027-01-04T23:30:00Z", "Europe/Berlin", "Tue 5 Jan 00:30"],
  ["2028-01-04T10:00:05Z", "UTC", "Tue 4 Jan 2028 10:00:05"],
])("%s in %s is %s", (instant, zone, text) => {
  expect(formatNear(Date.parse(instant), zone, Date.parse("2027-01-04T12:00:00Z"))).toBe(text);
});
