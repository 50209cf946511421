import { hornbillValueField } from "@belfry/template";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { scopeWith } from "../../template/test/scope.ts";
import { importText, nextRuns, notesOf, secretsOf } from "./importing.ts";
import { readsAsSaved, survivesMangling } from "./mangling.ts";

const content = (Parameter, Content) => ({ Type: "Content", Parameter, Content });
const open = (Parameter) => ({ Type: "Open", Parameter, Content: "" });
const close = (Parameter) => ({ Type: "Close", Parameter });
const withSteps = (...steps) => ({ APIParams: { ...steps } });
const entry = (fields = {}) => ({
  Enabled: true,
  CronSchedule: "0 30 6 * * 1-5",
  ScheduleFrom: "",
  ScheduleTo: "",
  Service: "apps/com.example.desk/Tickets",
  API: "open",
  ...withSteps(content("summary", "Check the tapes")),
  ...fields,
});
const fileOf = (entries, top = {}) =>
  JSON.stringify({ APIKey: "k3y-0f-the-desk", InstanceID: "acme", Schedule: entries, ...top }, null, 2);

function importOne(fields, top = {}, edit = (text) => text) {
  const imported = importText(edit(fileOf([entry(fields)], top)));
  return { job: imported.bundle.jobs[0], notes: notesOf(imported), secrets: secretsOf(imported), imported };
}

const FULL = fileOf([
  entry(),
  entry({
    CronSchedule: "0 0 9 1-7 * MON",
    DayOfMonthANDDayOfWeek: true,
    ScheduleFrom: "2027-02-01T00:00:00.000Z",
    ScheduleTo: "2027-03-31T00:00:00.000Z",
    ...withSteps(
      content("title", "Review"),
      open("link"),
      content("due", "nowPlus::2::days"),
      open("none"),
      close("none"),
      close("link"),
      content("z", ""),
    ),
  }),
]);

test("entries become jobs that behave as they did", () => {
  const imported = importText(FULL);
  const [first, second] = imported.bundle.jobs;
  expect(first).toMatchObject({
    name: "open-Check-the-tapes",
    enabled: true,
    overlap: "allow",
    missed: "skip",
    action: {
      type: "hornbill",
      instance: "acme",
      apiKey: "{{ secrets.HORNBILL_ACME_API_KEY }}",
      service: "apps/com.example.desk/Tickets",
      method: "open",
    },
  });
  expect(nextRuns(first, 2)).toEqual(["2027-01-01T05:30:00.000Z", "2027-01-04T05:30:00.000Z"]);
  expect(nextRuns(second)).toEqual(["2027-02-01T08:00:00.000Z", "2027-03-01T08:00:00.000Z"]);
  expect(second.action.params).toEqual([
    { name: "title", value: "Review" },
    {
      name: "link",
      params: [
        { name: "due", value: "nowPlus::2::days" },
        { name: "none", params: [] },
      ],
    },
    { name: "z", value: "" },
  ]);
  expect([imported.notes, secretsOf(imported)]).toEqual([[], { HORNBILL_ACME_API_KEY: "k3y-0f-the-desk" }]);
});

test("parameters go in the numeric order of their keys, whatever the file's", () => {
  const keys = [10, 2, 0, 9, 1, 3, 8, 4, 7, 5, 6];
  const params = `{${keys.map((key) => `"${key}": ${JSON.stringify(content(`p${key}`, "x"))}`)}}`;
  const { job, notes } = importOne({ APIParams: "HERE" }, {}, (text) => text.replace('"HERE"', params));
  expect([job.action.params.map(({ name }) => name).join(" "), notes]).toEqual([
    "p0 p1 p2 p3 p4 p5 p6 p7 p8 p9 p10",
    [],
  ]);
});

test.each([
  [
    { APIParams: { 1: content("a", "x"), 2: content("b", "x") } },
    "a b",
    'sends "b", which Hornbill\'s tool drops because it reads only the keys 0 to 1',
  ],
  [{ APIParams: { last: content("b", "x"), 0: content("a", "x") } }, "a b", 'sends "b"'],
  [
    { APIParams: { 0: content("a", "x"), AGAIN: content("b", "x") } },
    "a b",
    'sends "a", which Hornbill\'s tool drops because a later',
  ],
  [{ APIParams: { 0: content("a", "x"), AGAIN: content("a", "y") } }, "a", "The last one counts"],
  [withSteps(content("h-a.b", "x")), "h-a.b", "its name has more than"],
  [withSteps({ ...content("a", "x"), Type: "content " }), "a", 'its Type is not written "Content"'],
  [withSteps(content("a", "x"), { ...content("b", "x"), Type: "Contnet" }), "a", 'Did you mean "Content"?'],
  [withSteps(content("a", "x"), content("b c", "x")), "a", '"b c" is not sent'],
  [withSteps({ ...open("a"), Content: "x" }, close("a")), "a", "The Content of this Open is not sent"],
  [
    { ScheduleTill: "2028" },
    "summary",
    'warning 19: The key "ScheduleTill" is ignored, as in Hornbill\'s tool. Did you mean "ScheduleTo"?',
  ],
  [{ CronSchedule: "0 30 6 1 JUL" }, "summary", "start with the second"],
  [{ ScheduleTo: "2028-01-01T00:00:00+01:00" }, "summary", "Belfry reads it, and makes the calls"],
  [{ ScheduleTo: "2020-01-01T00:00:00.000Z" }, "summary", "Its period is over"],
])("a job arrives enabled, with a note (%#)", (fields, sent, note) => {
  const { job, notes } = importOne(fields, {}, (text) => text.replace("AGAIN", "0"));
  expect([job.enabled, job.action.params.map(({ name }) => name).join(" "), notes]).toEqual([
    true,
    sent,
    [expect.stringContaining(note)],
  ]);
});

test.each([
  [{ Enabled: undefined }, {}, "Enabled is missing"],
  [{ Enabled: "true" }, {}, "Enabled must be true or false"],
  [{ Service: "" }, {}, "Service is empty"],
  [{ API: null }, {}, "API is empty"],
  [{}, { InstanceID: " " }, "InstanceID is empty"],
  [{}, { APIKey: undefined }, "APIKey is empty"],
  [{ CronSchedule: "0 0 9 L * *" }, {}, 'cannot read "L"'],
  [{ CronSchedule: "0 0 9 * * FRI-MON" }, {}, 'cannot read "FRI-MON"'],
  [{ ScheduleFrom: "2027-01-01" }, {}, "it made no call"],
  [{ APIParams: [content("a", "x")] }, {}, "APIParams must be an object"],
  [withSteps(content("a", 7)), {}, "Content must be text"],
])("what never worked arrives disabled, with its schedule (%#)", (fields, top, note) => {
  const { job, notes } = importOne(fields, top);
  expect([job.enabled, nextRuns(job).length, notes]).toEqual([false, 3, [expect.stringContaining(note)]]);
});

test.each([
  [entry(withSteps(open("a"))), 'APIParams.0: "a" is opened and never closed'],
  [entry(withSteps(close("a"))), 'This closes "a", but nothing is open'],
  [entry(withSteps(open("a"), open("b"), close("a"), close("b"))), 'APIParams.2: This closes "a", but "b" is open'],
  [entry(withSteps(...Array(5000).fill(open("a")), ...Array(5000).fill(close("a")))), "at most 10 levels"],
  [entry({ CronSchedule: "0 0 25 * * *" }), 'The hour field has "25"'],
  [entry({ ScheduleTo: "01/02/2028" }), '"01/02/2028" is not a date'],
  [entry({ Service: "a b" }), '"a b" is not the name of a service'],
  ["0 0 9 * * *", "This is no entry"],
])("a bad entry is named, and the others arrive (%#)", (bad, message) => {
  const { bundle, notes } = importText(fileOf([bad, entry({ API: "ping", APIParams: undefined })]));
  expect(bundle.jobs.map(({ name }) => name)).toEqual(["ping"]);
  expect(notes).toMatchObject([
    { level: "error", line: 5, path: "Schedule[0]", message: expect.stringContaining(message) },
  ]);
});

describe("a value", () => {
  function sent(text) {
    const { job, notes, secrets } = importOne(withSteps(content("v", text)));
    return { xml: hornbillValueField(job.action.params[0].value).render(scopeWith({ secrets })), notes };
  }

  test("stays text, also where it looks like a template", async () => {
    const unit = fc.constantFrom(
      "{{ run.id }}",
      "{%",
      "{",
      "}",
      " endraw %}",
      "{% raw %}",
      "nowPlus::",
      "2::weeks",
      " ",
      "é",
    );
    const property = fc.property(fc.string({ unit }), (text) => void expect(sent(text).xml).toBe(text));
    await fc.assert(property, { seed: 8, numRuns: 200 });
  });

  test.each([
    ["{{ due }} nowPlus::1::days", "{{ due }} 2027-02-01 07:00:00", "a date in place of its nowPlus"],
    ["nowPlus::2::weeks", "nowPlus::2::weeks", "This nowPlus is sent as text"],
    ["a\u0007b", "a\ufffdb", "U+FFFD"],
  ])("%j is sent as %j", (text, xml, note) => {
    expect(sent(text)).toEqual({ xml, notes: [expect.stringContaining(note)] });
  });

  test("keeps the digits of a long number", () => {
    const { job } = importOne(withSteps(content("id", 7)), {}, (text) => text.replace(": 7", ": 12345678901234567891"));
    expect(job.action.params[0].value).toBe("12345678901234567891");
  });

  test("that is a credential becomes a secret, and is shown nowhere", () => {
    const { imported, secrets } = importOne(
      withSteps(content("password", "open-sesame"), content("memo", "Key k3y-0f-the-desk")),
    );
    expect(Object.values(secrets).sort()).toEqual(["k3y-0f-the-desk", "open-sesame"]);
    expect(JSON.stringify([imported.bundle, imported.notes])).not.toMatch(/sesame|k3y/i);
  });
});

describe("names", () => {
  const long = "A summary that is far longer than any name may be, and goes on and on";
  const entries = [
    entry(),
    entry({ CronSchedule: "@daily" }),
    entry(withSteps(content("summary", long), content("site", "north"))),
    entry(withSteps(content("summary", long), content("site", "south"))),
    entry({ _comment: "Größe prüfen" }),
  ];
  const jobsOf = (list) => importText(fileOf(list)).bundle.jobs.toSorted((a, b) => (a.name < b.name ? -1 : 1));

  test("come from a comment or the call", () => {
    expect(jobsOf(entries).map(({ name }) => name)).toEqual([
      expect.stringMatching(/^Gro.*e-prufen$/),
      expect.stringMatching(/^open-A-summary-that-is-far-longer-than-any-[\da-f]{6}$/),
      expect.stringMatching(/^open-A-summary-that-is-far-longer-than-any-[\da-f]{6}$/),
      "open-Check-the-tapes",
      "open-Check-the-tapes-2",
    ]);
  });

  test("stay when entries are reordered, added or rescheduled", async () => {
    const before = jobsOf(entries);
    const calls = (jobs) => jobs.map(({ name, action }) => ({ name, action }));
    const property = fc.property(fc.shuffledSubarray(entries, { minLength: entries.length }), (shuffled) => {
      expect(jobsOf(shuffled)).toEqual(before);
      const edited = shuffled.map((one, hour) => ({ ...one, CronSchedule: `0 0 ${hour} * * *`, Enabled: hour > 1 }));
      expect(calls(jobsOf([entry(withSteps(content("summary", "Water"))), ...edited])).slice(0, -1)).toEqual(
        calls(before),
      );
    });
    await fc.assert(property, { seed: 8, numRuns: 20 });
  });
});

test("the file may be saved in any way, with keys in any letter case", () => {
  readsAsSaved("hornbill", FULL);
  const untidy = FULL.replace(/"\w+":/g, (key) => key.toLowerCase())
    .replace('"acme"', '" acme "')
    .replace("0 30 6", " 0  30 6");
  expect(importText(untidy)).toEqual(importText(FULL));
});

test.each([
  [FULL.replace('"acme",', '"acme"'), "Line 4, column 3: A comma is missing"],
  [`// Nightly\n${FULL}`, "JSON has no comments"],
  [fileOf(undefined), "The file has no list of entries"],
  [fileOf([], { InstanceID: "{{ acme }}" }), 'InstanceID: "{{ acme }}" is no instance'],
])("an unreadable file is refused with its cause (%#)", (text, message) => {
  expect(() => importText(text)).toThrow(message);
});

test("a mangled file gives a result or a message", () => survivesMangling("hornbill", [FULL]));
