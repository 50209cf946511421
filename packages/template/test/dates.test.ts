import { readFileSync } from "node:fs";
import { afterEach, describe, expect, test, vi } from "vitest";
import { textField } from "../src/index.ts";
import { scopeWith } from "./scope.ts";

const render = (expression, slot = "2027-01-31T07:00:00.000Z") =>
  textField(`{{ ${expression} }}`).render(scopeWith({ timezone: "Europe/Berlin", run: { slot } }));

afterEach(() => vi.unstubAllEnvs());

describe.each(["UTC", "Australia/Sydney", "America/New_York"])("on a host in %s", (hostZone) => {
  test.each([
    ["2027-01-31T07:00Z", '1, "month"', "2027-02-28 08:00:00"],
    ["2028-02-29T07:00Z", '1, "year"', "2029-02-28 08:00:00"],
    ["2027-03-27T11:00Z", '1, "day"', "2027-03-28 12:00:00"],
    ["2027-03-27T11:00Z", '24, "hours"', "2027-03-28 13:00:00"],
    ["2027-03-27T01:30Z", '1, "day"', "2027-03-28 03:30:00"],
    ["2027-10-31T00:30Z", '60, "minutes"', "2027-10-31 02:30:00"],
    ["2027-03-15T01:30Z", '-1, "days"', "2027-03-14 02:30:00"],
    ["2027-01-01T23:30Z", '"-1", "week"', "2026-12-26 00:30:00"],
  ])("%s plus %s is %s in Berlin", (slot, step, expected) => {
    vi.stubEnv("TZ", hostZone);
    expect(render(`run.slot | date_add: ${step} | date: "%F %T"`, slot)).toBe(expected);
  });
});

test.each([
  ['run.slot | date_add: 90, "seconds"', "2027-01-31T07:01:30.000Z"],
  ["run.slot | date", "2027-01-31T08:00:00+01:00"],
  ['"now" | date: "%s"', "1801378800"],
  ['1801378800 | date: "%R %z %Z"', "08:00 +0100 Europe/Berlin"],
  ['run.slot | date: "%H:%M", "Asia/Kolkata"', "12:30"],
  [
    '"2027-01-03" | date: "%a %A %b %B %e %-d %j %G-W%V-%u %w %y %I%p %L %%"',
    "Sun Sunday Jan January  3 3 003 2026-W53-7 0 27 12AM 000 %",
  ],
  ['"2027-07-01 08:00" | date: "%R", "UTC"', "06:00"],
  ['"2027-07-01T08:00-04:00" | date: "%R"', "14:00"],
  ['run.slot | date: "%Y-%m-01" | date_add: -1, "day" | date: "%F"', "2026-12-31"],
])("%s gives %s", (expression, expected) => {
  expect(render(expression)).toBe(expected);
});

test.each([
  ['"yesterday" | date', '"yesterday" is not a date'],
  ['"2027-02-30" | date', '"2027-02-30" is not a date'],
  ['run.slot | date: "%Q"', '"%Q" is not a date code'],
  ['run.slot | date: "%F", "Mars/Base"', '"Mars/Base" is not a time zone'],
  ['run.slot | date_add: 1.5, "days"', "a whole number"],
  ['run.slot | date_add: 1, "monht"', 'Did you mean "months"?'],
])("%s fails", (expression, message) => {
  expect(() => render(expression)).toThrow(message);
});

test("the manual's examples are true", () => {
  const manual = readFileSync(new URL("../../../docs/templates.md", import.meta.url), "utf8");
  const examples = [...manual.matchAll(/^\| `\{\{ (.*) \}\}` \| `(.*)` \|$/gm)];
  expect(examples.length).toBeGreaterThan(5);
  for (const [, expression, result] of examples) expect(render(expression.replaceAll("\\|", "|"))).toBe(result);
});
