import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { bodyField, Field, headerField, jsonField, urlField } from "../src/index.ts";
import { scopeWith } from "./scope.ts";

const seeded = { seed: 4, numRuns: 500 };
const hostile = fc.string({ unit: fc.constantFrom(..."a2e./\\?#@:%&=+ \"'<>]{}\n\té😀") });
const vars = { base: "https://erp.test/v1", host: "erp.test:8443", scheme: "https", path: "a/b", half: "https:" };
const withValue = (x) => scopeWith({ vars, secrets: { PW: "p@ss/word" }, params: { x } });

describe("a URL", () => {
  test.each([
    ["{{ vars.base }}/sync?since={{ params.x }}", "https://erp.test/v1/sync?since=a%20b%26c"],
    ["{{ vars.base }}?q={{ params.x }}", "https://erp.test/v1?q=a%20b%26c"],
    ["{{ vars.scheme }}://{{ vars.host }}/{{ params.x }}", "https://erp.test:8443/a%20b%26c"],
    ["https://me:{{ secrets.PW }}@erp.test/", "https://me:p%40ss%2Fword@erp.test/"],
    ["https://erp.test/{{ vars.path }}/{{ vars.path | raw }}", "https://erp.test/a%2Fb/a/b"],
    ["{% assign y = 1 %}{{ vars.base }}/{% if y %}{{ y }}{% endif %}", "https://erp.test/v1/1"],
  ])("%s", (source, expected) => {
    expect(urlField(source).render(withValue("a b&c"))).toBe(expected);
  });

  test.each([
    "{{ params.x }}",
    "https://{{ params.x }}/",
    "https://{{ params.x }}.erp.test/",
    "https://erp.test{{ params.x }}",
    "https://erp.test:{{ params.x }}/",
    "https:/{{ params.x }}",
    "{{ vars.base }}{{ params.x }}",
    "{{ vars.scheme }}://{{ params.x }}/",
    "{{ vars[params.x] }}/",
    "{{ vars.base | append: params.x }}/",
    "{% assign y = params.x %}{{ y }}/",
    "{% if params.x %}https://a.test/{% endif %}",
  ])("%s is refused: the run could choose the host", (source) => {
    expect(() => urlField(source)).toThrow("could choose the host");
  });

  test("takes no raw params", () => {
    expect(() => urlField("https://erp.test/{% if true %}{{ params.x | raw }}{% endif %}")).toThrow("raw is only for");
  });

  test("fails when its base turns out to name no host", () => {
    expect(() => urlField("{{ vars.half }}/{{ params.x }}").render(withValue("other.test"))).toThrow("names no host");
  });

  test.each([
    ["{{ params.x }}/b", ".."],
    ["{{ params.x }}", "."],
    [".{{ params.x }}/b", "."],
    ["{{ params.x }}{{ params.x }}?q", "."],
    ["{{ params.x }}", "../admin"],
  ])("/a/%s does not climb with %s", (path, value) => {
    expect(() => urlField(`https://erp.test/a/${path}`).render(withValue(value))).toThrow("would lead elsewhere");
  });

  test("carries any value whole, as one segment or one query value", async () => {
    const field = urlField("{{ vars.base }}/x{{ params.x }}/end?q={{ params.x }}&last=1");
    await fc.assert(
      fc.property(hostile, (value) => {
        fc.pre(!/[/\\]\.{1,2}([/\\]|$)/.test(value));
        const url = new URL(field.render(withValue(value)));
        expect(url.origin).toBe("https://erp.test");
        expect(url.pathname.split("/").map(decodeURIComponent)).toEqual(["", "v1", `x${value}`, "end"]);
        expect(Object.fromEntries(url.searchParams)).toEqual({ q: value, last: "1" });
      }),
      seeded,
    );
  });
});

test("a header drops a trailing newline and refuses an inner one", () => {
  const field = headerField("Key {{ params.x }}");
  expect(field.render(withValue("abc\n"))).toBe("Key abc");
  expect(() => field.render(withValue("a\r\nX-Admin: 1"))).toThrow("cannot hold a line break");
});

describe("json", () => {
  test("renders keys and leaves; a lone insertion keeps its type", () => {
    const field = jsonField({
      "k{{ params.x.n }}": ["{{ params.x }}", "{{ params.x.n }}", "#{{ params.x.n }}", 1, null],
    });
    expect(field.render(withValue({ n: 7 }))).toEqual({ k7: [{ n: 7 }, 7, "#7", 1, null] });
  });

  test("names the leaf at fault", () => {
    expect(() => jsonField({ a: [{ b: "{{ params.y }}" }] }).render(withValue(1))).toThrow("a[0].b: Nothing is named");
  });

  test("lets no key replace another", () => {
    const field = jsonField({ admin: false, "{{ params.x }}": true });
    expect(() => field.render(withValue("admin"))).toThrow("Two keys came out the same");
  });
});

describe("a body", () => {
  const render = (source, type, value) => bodyField(source, Field.fixed(type)).render(withValue(value));

  test("in JSON keeps its shape", async () => {
    const source = '{"in": "\\"{{ params.x }}", "bare": {{ params.x }}, "filtered": {{ params.x | json }}}';
    await fc.assert(
      fc.property(hostile, (value) => {
        const sent = JSON.parse(render(source, "application/vnd.api+json; charset=utf-8", value));
        expect(sent).toEqual({ in: `"${value}`, bare: value, filtered: value });
      }),
      seeded,
    );
  });

  test.each([
    ["text/xml", "<a>{{ params.x }}</a>", `<b c="'">&\n`, "<a>&lt;b c=&quot;&apos;&quot;&gt;&amp;&#10;</a>"],
    ["application/soap+xml", "<![CDATA[{{ params.x }}]]>{{ params.x }}", "a&b", "<![CDATA[a&b]]>a&amp;b"],
    ["text/xml", "<![CDATA[{{ params.x }}]]>", "]]><b>", "<![CDATA[]]>]]&gt;&lt;b&gt;<![CDATA[]]>"],
    ["text/xml", "<a>{{ params.x | raw }}</a>", "<b/>", "<a><b/></a>"],
    ["application/x-www-form-urlencoded", "a={{ params.x }}", "1&b=2", "a=1%26b%3D2"],
    ["text/plain", "{{ params.x }}", '<"&', '<"&'],
  ])("%s: %s", (type, source, value, expected) => {
    expect(render(source, type, value)).toBe(expected);
  });

  test("in XML refuses what XML cannot hold", () => {
    expect(() => render("<a>{{ params.x }}</a>", "text/xml", "\u0001")).toThrow("control character");
  });
});
