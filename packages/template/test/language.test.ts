import { Refusal } from "@belfry/model";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { createMasker, Field, textField } from "../src/index.ts";
import { scopeWith } from "./scope.ts";

const scope = scopeWith({
  vars: { region: "eu", loop: "{{ secrets.TOKEN }}" },
  secrets: { TOKEN: "hunter2-hunter2\n" },
  params: { n: 2, list: ["a", "b"], order: { id: 7 }, none: null, "odd key": "odd" },
});
const render = (source) => textField(source).render(scope);

test.each([
  ["{{ vars.region | upcase }}-{{ params.n | plus: 1 }}", "EU-3"],
  ["{{ run.job }} {{ run.slot }} {{ run.attempt }}", "demo 2027-01-31T07:00:00.000Z 1"],
  ["{{ params.list }} {{ params.order }} [{{ params.none }}]", '["a","b"] {"id":7} []'],
  ["{{ params.list.size }} {{ params.list[1] }} {{ params['odd key'] }}", "2 b odd"],
  ["{{ params.absent | default: 'x' }}{% if params.absent %}!{% endif %}", "x"],
  ["{% for item in params.list %}{{ forloop.index }}{{ item }}{% endfor %}", "1a2b"],
  ["{% assign twice = params.n | times: 2 %}{% case twice %}{% when 4 %}four{% endcase %}", "four"],
  ["{{ params.n > 1 and not params.none }}", "true"],
  ["{% raw %}{{.Names}}{% endraw %}", "{{.Names}}"],
  ["{{ vars.loop }}", "{{ secrets.TOKEN }}"],
])("%s gives %s", (source, expected) => {
  expect(render(source)).toBe(expected);
});

test.each([
  ["{{ vars.regoin }}", 'Nothing is named vars.regoin. Did you mean "region"?'],
  ["{{ secrets.ABSENT }}", "Nothing is named secrets.ABSENT."],
  ["{{ parms.n }}", 'Nothing is named parms. Did you mean "params"?'],
  ["{{ params.size }}", "Nothing is named params.size."],
  ["{{ params.none.id }}", "Nothing is named params.none.id."],
  ["{{ params.constructor }}", "Nothing is named params.constructor."],
  ["{% for item in params.absent %}{% endfor %}", "Nothing is named params.absent."],
  ["{{ params.n | divided_by: 0 }}", "the result is Infinity"],
  ["{% for i in (1..999999999) %}{% endfor %}", "limit exceeded"],
  [`{% for i in (1..20000) %}${"x".repeat(1000)}{% endfor %}`, "the result is longer than"],
])("fails the run: %#", (source, message) => {
  const field = textField(source);
  expect(() => field.render(scope)).toThrow(message);
});

test.each([
  ["{{ vars.region", "not closed"],
  ["{% if params.n %}", "not closed"],
  ["{{ vars.region | upcas }}", 'Did you mean "upcase"?'],
  ["{{.Names}}", "{% raw %}"],
  ["{{ json .State }}", "{% raw %}"],
  ["{{ params.n + 1 }}", 'In "{{ params.n + 1 }}"'],
  ["{{ }}", 'In "{{ }}"'],
  ["{% include 'package.json' %}", 'tag "include" not found'],
  ["{% render 'package.json' %}", 'tag "render" not found'],
  ["{% layout 'package.json' %}", 'tag "layout" not found'],
  ["{% echo params.n %}", 'tag "echo" not found'],
  ["{{ params.list | where_exp: 'x', 'secrets.TOKEN' }}", "undefined filter"],
  ["{% assign vars = params %}", "the name vars is taken"],
  ["{% for vars in params.list %}{% endfor %}", "the name vars is taken"],
  ["{{ secrets.TOKEN | upcase }}", "could not be masked"],
  ["{{ 'a' | append: secrets.TOKEN | slice: 3, 9 }}", "could not be masked"],
  ["{{ secrets.TOKEN | base64_encode | base64_encode }}", "could not be masked"],
  ["{% if true %}{{ secrets.TOKEN | reverse }}{% endif %}", "could not be masked"],
  ["{% assign copy = secrets.TOKEN %}", "a tag cannot read a secret"],
  ["{% if false %}{% elsif secrets.TOKEN %}{% endif %}", "a tag cannot read a secret"],
  ["{{ secrets }}", "one whole secret"],
  ["{{ secrets[params.n] }}", "one whole secret"],
  ["{{ secrets.TOKEN[0] }}", "one whole secret"],
])("%s is refused when read", (source, message) => {
  expect(() => textField(source)).toThrow(message);
  expect(() => textField(source)).toThrow(Refusal);
});

test.each([
  "{{ secrets.TOKEN }}{% assign name = 'secrets' %}{{ [name].TOKEN | upcase }}",
  "{{ secrets.TOKEN }}{{ ['secrets'].TOKEN | upcase }}",
])("a secret cannot be reached by a roundabout name: %s", (source) => {
  expect(() => render(source)).toThrow(Refusal);
});

test.each([
  ["{{ secrets.TOKEN | strip | prepend: 'a' }}", "a***"],
  ["{{ params.absent | default: secrets.TOKEN }}", "***\n"],
  ["{{ 'ab' | append: ':' | append: secrets.TOKEN | base64_encode }}", "YWI6***"],
])("what the allowed filters make of a secret is masked: %s", (source, expected) => {
  expect(textField(source).secretNames).toEqual(["TOKEN"]);
  expect(createMasker(["hunter2-hunter2\n"]).mask(render(source))).toBe(expected);
});

test.each([`{{ run.id }}${"x".repeat(200_000)}`, "{{a}}".repeat(5000)])(
  "an outsize template is refused: %#",
  (source) => {
    expect(() => textField(source)).toThrow("A template may have 200000 characters, 20000 of them between braces.");
  },
);

test("what is built from plain fields is worked out once, before any run", () => {
  let derived = 0;
  const field = Field.record({ a: textField("a"), b: textField("{b}") }).map((parts) => ({ ...parts, n: ++derived }));
  expect(derived).toBe(1);
  expect([field.render(scope), field.render(scope)]).toEqual(Array(2).fill({ a: "a", b: "{b}", n: 1 }));
});

test("any text is either rendered or refused", async () => {
  const words = [
    "{{",
    "}}",
    "{%",
    "%}",
    " ",
    "|",
    ":",
    ",",
    ".",
    "[",
    "]",
    "'",
    "(",
    ")",
    "..",
    "1",
    "-",
    "params",
    "list",
  ];
  const unit = fc.constantFrom(...words, "secrets", "if", "endif", "for", "in", "assign", "=", "date", "first", "nil");
  await fc.assert(
    fc.property(fc.constantFrom("{{ # }}", "{% # %}", "#"), fc.string({ unit }), (frame, inside) => {
      let result: unknown;
      try {
        result = render(frame.replace("#", inside));
      } catch (error) {
        result = error;
      }
      expect(typeof result === "string" || result instanceof Refusal).toBe(true);
    }),
    { seed: 4, numRuns: 3000 },
  );
});

test("bare names give what Liquid gives for them, or the same refusal", async () => {
  const names = fc.constantFrom("a", "b", "size", "first", "constructor", "__proto__", "slot", "toString");
  const insertion = fc
    .tuple(
      fc.constantFrom("{{", "{{-"),
      fc.constantFrom("vars", "secrets", "params", "run"),
      names,
      fc.constantFrom("}}", "-}}"),
    )
    .map(([open, root, name, close]) => `${open} ${root}.${name} ${close}`);
  const source = fc.array(fc.oneof(insertion, fc.constantFrom("x", " ", " y\n")), { maxLength: 4 });
  const texts = fc.dictionary(names, fc.string());
  const values = fc.record({ vars: texts, secrets: texts, params: fc.dictionary(names, fc.jsonValue()) });
  const outcome = (text, given) => {
    try {
      return textField(text).render(scopeWith(given));
    } catch (error) {
      return error.message;
    }
  };
  // Any tag sends the whole template through Liquid.
  const agree = (parts, given) =>
    expect(outcome(parts.join(""), given)).toBe(outcome(`{% # %}${parts.join("")}`, given));
  await fc.assert(
    fc.property(source, values, (parts, given) => void agree(parts, given)),
    { seed: 11, numRuns: 1000 },
  );
});
