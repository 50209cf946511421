import { readFileSync } from "node:fs";
import { read, Schedules } from "@belfry/model";
import { expect, test } from "vitest";
import { refuseUnfit } from "../src/index.ts";
import { at, contextOf, previewOf, refusalOf } from "./preview-of.ts";

const page = readFileSync(new URL("../../../docs/schedules.md", import.meta.url), "utf8");

const holidays = JSON.parse(/```json\n(.*?)```/s.exec(page)[1]);
const options = { timezone: "Europe/Berlin", after: "2027-01-01T00:00+01:00", calendars: { holidays } };

/** Table rows that start with a schedule: either its words and slots follow, or its refusal. */
const rows = [...page.matchAll(/^\| `([[{].*?)` \| (.*) \|$/gm)].map(([, schedule, cells]) => [
  schedule,
  ...cells.split(" | "),
]);

const schedulesIn = (yaml: string) => read(Schedules, [JSON.parse(yaml.replace(/(?<=[{,] )(\w+):/g, '"$1":'))].flat());

function save(yaml: string): void {
  refuseUnfit(schedulesIn(yaml), contextOf(options), { now: at(options.after), minIntervalMs: 1000 });
}

const local = new Intl.DateTimeFormat("sv", { timeZone: options.timezone, dateStyle: "short", timeStyle: "medium" });

/** As the page writes them: a date stands only before its first slot. */
function inPageStyle(slots: string[]): string {
  const times = slots.map((slot) => local.format(at(slot)).replace(/:00$/, ""));
  return (
    times.map((time, index) => (times[index - 1]?.startsWith(time.slice(0, 10)) ? time.slice(11) : time)).join(", ") ||
    "none"
  );
}

test.each(rows.filter((row) => row.length === 3))("the example %s", (yaml, words, slots) => {
  const { description, next } = previewOf(schedulesIn(yaml), options);
  expect([description, inPageStyle(next)]).toEqual([words, slots]);
  expect(() => save(yaml)).not.toThrow();
});

test.each(rows.filter((row) => row.length === 2))("the refused example %s", (yaml, refusal) => {
  expect(`\`${refusalOf(() => save(yaml))}\``).toBe(refusal);
});
