import { expect, test } from "vitest";
import { faultLocator, kindOf } from "../src/index.ts";
import { importText } from "./importing.ts";
import { readsAsSaved, survivesMangling } from "./mangling.ts";

const YAML = `jobs:
  - name: report
    schedules:
      - cron: "0 3 * * *"
    action: { type: http, url: "{{ vars.erp }}/report", headers: { X-Api-Key: typed-in } }
queues: [{ name: mail, concurrency: 1 }]
`;
const JSON_TEXT = JSON.stringify(importText(YAML).bundle, null, "\t");

test("a bundle arrives as it is written", () => {
  const imported = importText(YAML);
  expect(imported).toMatchObject({ from: "belfry", tag: "", notes: [] });
  expect(imported.bundle.jobs).toMatchObject([{ tags: [], action: { url: "{{ vars.erp }}/report" } }]);
  expect(importText(JSON_TEXT).bundle).toEqual(imported.bundle);
});

test.each([
  [YAML.replace("schedules", "Schedules"), /^Line 3, column 5: jobs\[0\]: Unknown key "Schedules". Did you mean/],
  [YAML.replace("jobs", "Jobs"), /^Line 1, column 1: Unknown key "Jobs"/],
  [YAML.replace("1 }", "none }"), /^Line 6, column 24: queues\[0\].concurrency: /],
  [YAML.replace("    schedules", "\tschedules"), /^Line 3, column 1: .*tab/],
  ['{\n"jobs": [],\n}', /^Line 3, column 1: .*comma/],
  ['{"jobs": [],\n "jobs": []}', /^Line 2, column 2: This key stands twice/],
  ['{"jobs": [\n  {"name": 1}]}', /^Line 2, column 4: jobs\[0\].name: /],
  [`{"jobs": ${"[".repeat(100_000)}`, /nested/],
  [`jobs: ${"[".repeat(5000)}`, /./],
  [" \n", /empty/],
  ["j\0o\0b\0s\0", /UTF-16/],
  ["Dear diary", /not recognised/],
])("refusal %#", (text, message) => {
  expect(() => importText(text)).toThrow(
    expect.objectContaining({ name: "Refusal", message: expect.stringMatching(message) }),
  );
});

test("a fault is found at its field, or at the nearest one around it", () => {
  const locate = (path: string) => faultLocator(`\ufeff${YAML.replaceAll("\n", "\r\n")}`)({ path, message: "" });
  expect(locate("jobs[0].schedules[0].cron")).toEqual({ line: 4, column: 9 });
  expect(locate('jobs[0].action.headers["X-Api-Key"]')).toEqual({ line: 5, column: 68 });
  expect(locate("jobs[0].queue")).toEqual({ line: 2, column: 5 });
});

test("a key deep inside other JSON does not make it Belfry's", () => {
  expect(() => kindOf([{ text: '{"editor": {"settings": {}}}' }])).toThrow(/not recognised/);
});

test("as people save it", () => {
  readsAsSaved("belfry", YAML);
  readsAsSaved("belfry", JSON_TEXT);
});
test("mangled", () => survivesMangling("belfry", [YAML, JSON_TEXT]));
