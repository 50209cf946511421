import { Bundle, type ImportKind, Note, Refusal, read } from "@belfry/model";
import { refuseUnfit } from "@belfry/schedule";
import * as fc from "fast-check";
import { expect } from "vitest";
import { importText, NOW, secretsOf } from "./importing.ts";

const SPLINTERS = [
  ..."\n\t \\\"'`%#@=:,;*/-~{}[]()$&<>\0\u00a0\ufeff\ud800é".split(""),
  ...["{{", "{% raw %}", "{% endraw %}", "${", "__proto__", "constructor", "null", "true", "[]", "{}", "0", "-1"],
  ...["1e999", "99999999999999999999", "\r\n", "x".repeat(300), "(".repeat(200)],
];
const ODD_VALUES = [null, true, 0, -1, 1e300, "", " ", "{{ x", "__proto__", [], [[]], [null], {}, { a: null }];

const edit = fc.record({
  kind: fc.constantFrom("insert", "replace", "delete", "repeat", "cut", "shout", "retype", "retype"),
  at: fc.nat(),
  length: fc.integer({ min: 1, max: 40 }),
  splinter: fc.constantFrom(...SPLINTERS),
});

/** Puts a value of another type somewhere into a JSON file. */
function retyped(text: string, at: number, length: number): string {
  try {
    const places: [holder: Record<string, unknown>, key: string][] = [];
    const document = JSON.parse(text, function (key, value) {
      places.push([this, key]);
      return value;
    });
    const [holder, key] = places[at % places.length] ?? [{}, ""];
    holder[key] = ODD_VALUES[length % ODD_VALUES.length];
    return JSON.stringify(document, null, 1);
  } catch {
    return text;
  }
}

function mangle(text: string, { kind, at, length, splinter }: typeof edit extends fc.Arbitrary<infer T> ? T : never) {
  if (kind === "retype") return retyped(text, at, length);
  const start = at % (text.length + 1);
  const [head, middle, tail] = [text.slice(0, start), text.slice(start, start + length), text.slice(start + length)];
  if (kind === "cut") return head;
  const replacements = {
    insert: splinter + middle,
    replace: splinter,
    delete: "",
    repeat: middle + middle,
    shout: middle.toUpperCase(),
  };
  return head + replacements[kind] + tail;
}

/** Whatever is done to the fixtures, the importer gives a sound bundle or a refusal in words. */
export async function survivesMangling(from: ImportKind, fixtures: string[], numRuns = 400): Promise<void> {
  const edits = fc.array(edit, { minLength: 1, maxLength: 5 });
  const property = fc.property(fc.constantFrom(...fixtures), edits, fc.boolean(), (fixture, changes, isNamed) => {
    let imported: ReturnType<typeof importText>;
    try {
      imported = importText(changes.reduce(mangle, fixture), isNamed ? { from } : {});
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      expect(error.message).toMatch(/[a-z] [a-z]/);
      return;
    }
    const { jobs, secrets = [] } = read(Bundle, JSON.parse(JSON.stringify(imported.bundle)));
    for (const note of imported.notes) expect(read(Note, note).message).not.toBe("");
    expect(secrets).toEqual(expect.arrayContaining([...imported.secrets.keys()]));
    if (imported.from === "belfry") return;
    for (const { schedules, timezone = "", tags } of jobs) {
      expect(tags).toContain(imported.tag);
      const context = { timezone, anchor: NOW, calendars: new Map() };
      refuseUnfit(schedules, context, { now: NOW, minIntervalMs: 1000 });
    }
  });
  await fc.assert(property, { seed: 20270101, numRuns });
}

const SAVINGS: Record<string, (text: string) => string> = {
  "a byte order mark": (text) => `\ufeff${text}`,
  CRLF: (text) => text.replaceAll("\n", "\r\n"),
  CR: (text) => text.replaceAll("\n", "\r"),
  "no final newline": (text) => text.trimEnd(),
  "empty lines around it": (text) => `\n\n${text}\n\n\n`,
  "spaces at the ends of lines": (text) => text.replaceAll("\n", "  \n"),
  "indented lines": (text) => text.replace(/^/gm, "  "),
};

/** However an editor saves the file, it is recognised and gives the same jobs. */
export function readsAsSaved(from: ImportKind, text: string): void {
  const clean = importText(text);
  expect(clean.bundle.jobs).not.toEqual([]);
  for (const [saving, save] of Object.entries(SAVINGS)) {
    const saved = importText(save(text));
    expect([saved.from, saved.bundle, secretsOf(saved)], saving).toEqual([from, clean.bundle, secretsOf(clean)]);
  }
}
