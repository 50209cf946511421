import { yamlToJson } from "@belfry/model";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import * as yaml from "yaml";
import { writeYaml } from "../src/yaml/write-yaml.ts";
import { command, expectProblem, testApp } from "./test-app.ts";

const YAML = { "content-type": "application/yaml" };
const TRICKY = [
  ...[
    "no",
    "on",
    "~",
    "null",
    "",
    "007",
    "1.10",
    "1e3",
    "0x1F",
    "12:30",
    "2027-01-05",
    ".inf",
    "<<",
    "=",
    "*/5 * * * *",
  ],
  ...[
    "a: b",
    "a #b",
    "---",
    "...",
    " a",
    "a\n",
    "a\n\n",
    "\n a",
    "a \nb",
    "a\r\nb",
    "\t",
    "\u0085",
    "\ufeff",
    "\ud800",
  ],
];
const FLOW = {
  jobs: [
    { name: "first", action: { type: "http", url: "{{ vars.base }}/a", auth: { bearer: "{{ secrets.KEY }}" } } },
    command("true", {
      name: "second",
      after: [{ job: "first" }],
      params: Object.fromEntries(TRICKY.map((t) => [t, t])),
    }),
    command("true", { name: "unrelated" }),
  ],
  vars: { base: "http://127.0.0.1:1" },
};

test("a flow moves to another installation exactly, which names what it lacks", async () => {
  const [here, there] = [await testApp(), await testApp()];
  await here.api("PUT", "/api/secrets/KEY", { value: "not-for-export" });
  await here.api("POST", "/api/apply", FLOW);
  const { body, headers } = await here.call("GET", "/api/export?flow=second");
  expect(headers["content-type"]).toMatch(/^application\/yaml/);
  expect(headers["content-disposition"]).toBe('attachment; filename="second.yaml"');
  expect(body).not.toMatch(/not-for-export|127\.0\.0\.1|unrelated/);

  const applied = { created: ["first", "second"], missingVars: ["base"], missingSecrets: ["KEY"] };
  expect((await there.call("POST", "/api/apply/check", body, YAML)).json()).toMatchObject(applied);
  expect((await there.api("GET", "/api/jobs")).items).toEqual([]);
  expect((await there.call("POST", "/api/apply", body, YAML)).json()).toMatchObject(applied);
  const asJson = "/api/export?flow=second&format=json";
  expect(await there.api("GET", asJson)).toEqual(await here.api("GET", asJson));
  expect((await here.api("GET", `${asJson}&values=true`)).vars).toEqual(FLOW.vars);
  expectProblem(await here.call("GET", "/api/export?flwo=second"), 400, 'Did you mean "flow"');
});

test("any value comes back from YAML as it was", async () => {
  const pieces = fc.constantFrom(...TRICKY, "\n", " ", "\u00a0", "'", '"', "\\", "|", "- ", "%");
  const text = fc.oneof(fc.string({ unit: pieces, maxLength: 5 }), fc.string({ unit: "binary" }));
  const value = fc.oneof(text, fc.double({ noNaN: true, noDefaultInfinity: true }), fc.jsonValue({ maxDepth: 2 }));
  const jobs = fc.array(fc.dictionary(text, value, { maxKeys: 3 }), { maxLength: 120, size: "max" });
  await fc.assert(
    fc.property(jobs, async (jobs) => {
      const json = JSON.stringify({ jobs, secrets: [] });
      fc.pre(!json.includes("__proto__"));
      expect(yamlToJson(yaml, await writeYaml(JSON.parse(json)), Infinity)).toEqual({ json });
    }),
    { seed: 1, numRuns: 60 },
  );
});

test("anchors and merges are read, also with a byte order mark and CRLF", async () => {
  const { call, api } = await testApp();
  const text = "\ufeffjobs:\r\n- &a { name: a, action: { type: command, run: date } }\r\n- { <<: *a, name: b }\r\n";
  expect((await call("POST", "/api/apply", text, YAML)).json().created).toEqual(["a", "b"]);
  expect((await api("GET", "/api/jobs/b")).action.run).toBe("date");
});

test("YAML that could be misread is refused with its place", async () => {
  const { call } = await testApp();
  const doubling = Array.from({ length: 40 }, (_, n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}]`).join("\n");
  for (const [text, detail] of [
    ["jobs: []\njobs: []", "Line 2, column 1: This key stands twice"],
    ["jobs: []\n---\njobs: []", "Line 2, column 1: A second document"],
    ["jobs:\n\t- a", "Line 2, column 1: YAML is indented with spaces"],
    ["url: {{ vars.a }}", /Line 1, column 7: .* needs quotes/],
    ["cron: */5 * * * *", /Line 1, column 7: .* put it in quotes/],
    ["run: echo a: b", /Line 1, column 6: .* Quote a value/],
    ["name:\u00a0a\nqueue: b", /Line 1, column 1: .* a plain space/],
    ["zip: 01234", "Line 1, column 6: As a number, 01234"],
    ["id: 9007199254740993", "9007199254740993 cannot be kept"],
    ["n: .nan", ".nan cannot be kept"],
    ["a: !secret b", "Line 1, column 4: Unresolved tag"],
    ["__proto__: 1", "reserves"],
    ["# nothing", "empty"],
    ["a: &a [*a]", "cannot be read"],
    [`a0: &a0 x\n${doubling}`, "cannot be read"],
    [`a: &a ${"x".repeat(100_000)}\nb: [${"*a,".repeat(1000)}]`, "larger than a bundle may be"],
  ]) {
    expectProblem(await call("POST", "/api/apply", text, YAML), 400, detail);
  }
});
