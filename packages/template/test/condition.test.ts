import { Refusal } from "@belfry/model";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { compileCondition, textField, variablesIn } from "../src/index.ts";

const upstream = {
  status: "succeeded",
  statusCode: 200,
  headers: { "x-rows": "3" },
  output: { ids: [1, 2], done: "true", none: null },
};
const scope = { timezone: "UTC", vars: { least: "2" }, secrets: new Map(), params: {}, run: {}, upstream };

test.each([
  ["upstream.statusCode >= 200 and upstream.statusCode < 300", true],
  ["upstream.statusCode == '200'", true],
  ["upstream.headers.X-Rows == 3", true],
  ["upstream.output.ids.size == vars.least", true],
  ["upstream.output.done == true", true],
  ["upstream.output.ids contains 3 or upstream.status == 'failed'", false],
  ["upstream.output.none.deeper", false],
  ["upstream.output.absent == nil", true],
  ["not upstream.output.absent", true],
  ["not upstream.statusCode == 200", false],
  ["upstream.output.none < 1 or upstream.output.absent <= 0 or upstream.output.absent > -1", false],
  ["upstream.headers.x-rows < '10' and upstream.headers.x-rows == 3.0", true],
  ["upstream.output.ids contains '2'", true],
  ["upstream.status > 'failed' and upstream.output.done != ''", true],
])("%s is %s", (condition, result) => {
  expect(compileCondition(condition).holds(scope)).toBe(result);
});

test.each([
  ["upstream.statusCode = 200", "is not understood"],
  ["upstream.statusCode === 200", "is not a condition"],
  ["upstream.statusCode == 200 && upstream.output", "is not understood"],
  ["upstream.statusCode ==", "is not a condition"],
  ["upstream.status == succeeded", "put text in quotes"],
  ["upstream.statusCode == 200 or 201", "one name with one value"],
  ["200 <= upstream.statusCode < 300", "one name with one value"],
  ["upstream.statusCode 200 ==", "one name with one value"],
  ["upstream.reason == 'x", "quote is not closed"],
  ["upstream.status == 'failure'", 'No run has the status "failure"'],
  ["upstream.all.b", 'upstream has no "all"'],
  ["statusCode == 200", 'knows no "statusCode"'],
  ["secrets.TOKEN == 'x'", 'knows no "secrets"'],
  ["upstream.id and upstream.job or upstream.reason", 'mixes "and" with "or"'],
])("%s is refused", (condition, message) => {
  expect(() => compileCondition(condition)).toThrow(message);
});

test("any text gives a condition that can be judged, or a refusal", async () => {
  const word = fc.constantFrom(
    "upstream",
    ".output",
    ".headers",
    " == ",
    " and ",
    "not ",
    "'",
    "[",
    "]",
    "1",
    "(",
    ")",
    "..",
    "%}",
    "{{",
    "}}",
    "|",
    " ",
  );
  const check = (words) => {
    try {
      return typeof compileCondition(words.join("")).holds(scope) === "boolean";
    } catch (error) {
      return error instanceof Refusal;
    }
  };
  await fc.assert(fc.property(fc.array(word, { maxLength: 8 }), check), { seed: 1, numRuns: 3000 });
});

test("templates see the upstream run, and only where there is one", () => {
  const field = textField("{{ upstream.output.ids[1] }} {{ upstream.headers['X-ROWS'] }}");
  expect(field.render(scope)).toBe("2 3");
  expect(() => field.render({ ...scope, upstream: undefined })).toThrow("Nothing is named upstream");
});

test("the variables of a value are found wherever they stand", () => {
  expect(
    variablesIn({ "{{ vars.key }}": ["{% if vars['a-b'] %}{{ vars.c | default: 1 }}{% endif %}", "vars.text", 1] }),
  ).toEqual(["key", "a-b", "c"]);
});
