import type { TemplateScope } from "@belfry/model";
import { textField, urlField } from "@belfry/template";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { Harvest } from "../src/harvest/harvest.ts";
import { OPTIONS } from "./importing.ts";

const action = { type: "command", run: "true" } as const;

/** What the template gives with the secrets that were found. */
function rendered(text: string, place: "text" | "encodedText") {
  const harvest = new Harvest(OPTIONS, "test");
  const job = harvest.job("job", {});
  const template = job[place](text);
  job.add({ action });
  const { secrets } = harvest.finish();
  const scope = { secrets, vars: {}, params: {}, run: {}, timezone: "UTC" } as unknown as TemplateScope;
  return { template, result: (place === "text" ? textField : urlField)(template).render(scope) };
}

test("any text stays that text", async () => {
  const pieces = [
    "{",
    "}",
    "%",
    "-",
    " ",
    "\n",
    "'",
    "{{",
    "{%",
    "%}",
    "raw",
    "endraw",
    "{% endraw %}",
    "token=abcd",
    "&",
  ];
  const texts = fc.array(fc.constantFrom(...pieces), { maxLength: 12 }).map((list) => list.join(""));
  await fc.assert(
    fc.property(texts, (text) => rendered(text, "text").result === text),
    { seed: 1, numRuns: 3000 },
  );
});

test("a credential in a URL is not escaped twice", () => {
  const url = "https://acc:p%40ssword@a.example/{{x}}?api_key=ab%2Bcdef";
  const { template, result } = rendered(url, "encodedText");
  expect(template).not.toMatch(/ssword|cdef/);
  expect(result).toBe(url);
});

test("a job whose upstream was left out arrives disabled", () => {
  const harvest = new Harvest(OPTIONS, "test");
  harvest.job("first", { path: "[0]" }).add({ action, schedules: [{ cron: "never" }] });
  harvest.job("second", { path: "[1]" }).add({ action, after: [{ job: "first" }] });
  const { bundle, notes } = harvest.finish();
  expect(bundle.jobs).toMatchObject([{ name: "second", enabled: false, after: [] }]);
  expect(notes).toMatchObject([
    { level: "error", job: "first", path: "[0]" },
    { level: "warning", job: "second", path: "[1]" },
  ]);
});

test("a variable's value replaces none of the server's", () => {
  const harvest = new Harvest({ ...OPTIONS, isValueTaken: (_, name) => name.length === 1 }, "test");
  expect([harvest.variable("a", "1"), harvest.variable("b", null)]).toEqual(["{{ vars.a_2 }}", "{{ vars.b }}"]);
  expect(harvest.finish().bundle.vars).toEqual({ a_2: "1", b: null });
});
