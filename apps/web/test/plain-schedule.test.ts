import * as fc from "fast-check";
import { expect, test } from "vitest";
import type { Dialect } from "../../../packages/model/src/index.ts";
import { previewSchedules, scheduleFromText } from "../../../packages/schedule/src/index.ts";
import { type PlainSchedule, USUAL, writePlain } from "../src/editor/schedule/plain-schedule.ts";
import { readPlain } from "../src/editor/schedule/read-plain.ts";

const after = Date.parse("2027-01-01T23:00:00Z");

const preview = (text: string, dialect?: Dialect) =>
  previewSchedules({ schedules: [scheduleFromText(text, dialect)], timezone: "UTC", after, count: 40 }, new Map());

test.each<[Partial<PlainSchedule>, string]>([
  [
    { kind: "repeat", allDay: false, days: ["mon", "tue", "wed", "thu", "fri"] },
    "Every 15 minutes from 09:00 to 17:00, Monday to Friday",
  ],
  [{ kind: "repeat", minutes: 120 }, "Every 2 hours"],
  [{ kind: "daily", time: "03:05" }, "Every day at 03:05"],
  [{ kind: "daily", days: ["mon", "wed"] }, "At 09:00 on Monday and Wednesday"],
  [{ kind: "monthly", nth: 0, of: "fri" }, "At 09:00 on the last Friday of the month"],
  [{ kind: "monthly", nth: 0 }, "At 09:00 on the last day of the month"],
  [{ kind: "interval", amount: "90", unit: "s" }, "Every 90 seconds"],
  [{ kind: "once", at: "2027-04-16T10:30" }, "Once, on 16 April 2027 at 10:30"],
  [{ kind: "startup" }, "When the server starts"],
])("the options %j mean: %s", (options, sentence) => {
  const plain = { ...USUAL, ...options } as PlainSchedule;
  expect(preview(writePlain(plain)).description).toBe(sentence);
  expect(readPlain(writePlain(plain))).toEqual(plain);
});

test.each<Partial<PlainSchedule>>([
  { kind: "repeat", allDay: false, from: "" },
  { kind: "repeat", allDay: false, until: "" },
  { kind: "daily", time: "" },
  { kind: "monthly", time: "" },
  { kind: "interval", amount: "" },
  { kind: "once" },
])("a blank option is refused: %j", (options) => {
  expect(() => preview(writePlain({ ...USUAL, ...options } as PlainSchedule))).toThrow();
});

test("a schedule opens in the builder only if the options give the same slots", async () => {
  const oneOf = (words: string) => fc.constantFrom(...words.split(" "));
  const cron = fc
    .tuple(
      fc.constantFrom("", "", "0 ", "0 ", "30 "),
      oneOf("0 0 30 * */15 */7"),
      oneOf("* 3 3 */2 */5 9-17"),
      oneOf("* * * ? 1 31 L 1,15"),
      oneOf("* * * * 2"),
      oneOf("* * ? 0 1 7 1-5 0-7 0-6 5-1 6,0 MON-FRI fri 6L FRIL L 2#2 */2"),
    )
    .map(([second, ...fields]) => second + fields.join(" "));
  const timespec = fc
    .tuple(
      fc.constantFrom("", "9:30", "09:00-17:00", "22:00-02:00"),
      fc.constantFrom("", "@45", "@1:30"),
      oneOf("/week /end /sun /0 /15 /0fri /2tue /25/03 "),
    )
    .map((parts) => parts.join(""));
  const dialects = fc.constantFrom<Dialect | undefined>(undefined, "unix", "seconds", "quartz", "hornbill");
  const slotsOf = (text: string, dialect?: Dialect) => {
    try {
      return preview(text, dialect).next;
    } catch {
      return undefined;
    }
  };
  let opened = 0;
  await fc.assert(
    fc.property(
      fc.oneof({ weight: 5, arbitrary: fc.tuple(cron, dialects) }, fc.tuple(timespec, fc.constant(undefined))),
      ([text, dialect]) => {
        const plain = readPlain(text, dialect);
        const slots = plain && slotsOf(text, dialect);
        if (!plain || !slots) return;
        opened++;
        expect(slotsOf(writePlain(plain))).toEqual(slots);
      },
    ),
    { seed: 9, numRuns: 6000 },
  );
  expect(opened).toBeGreaterThan(300);
});
