import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createMasker } from "../src/index.ts";

const seeded = { seed: 4, numRuns: 300 };
const base64 = (text, alphabet = "base64") => Buffer.from(text).toString(alphabet);
const wrap = (text, columns, lineEnd) => text.replace(new RegExp(`.{${columns}}`, "g"), `$&${lineEnd}`);
const unicodeEscape = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;

const ENCODERS = {
  plain: (text) => text,
  component: encodeURIComponent,
  "whole URL": encodeURI,
  "lower-case percent": (text) => encodeURIComponent(text).replace(/%../g, (code) => code.toLowerCase()),
  form: (text) => new URLSearchParams({ "": text }).toString().slice(1),
  JSON: (text) => JSON.stringify(text).slice(1, -1),
  "ASCII JSON": (text) =>
    ENCODERS.JSON(text)
      .replaceAll("/", "\\/")
      .replace(/[^ -~]|[<>&]/g, unicodeEscape),
  XML: (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll('"', "&quot;"),
  "numeric XML": (text) => text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`),
  "JSON in JSON": (text) => ENCODERS.JSON(ENCODERS.JSON(text)),
  "a URL in a URL": (text) => encodeURIComponent(encodeURIComponent(text)),
  base64,
  base64url: (text) => base64(text, "base64url"),
  "base64 in a URL": (text) => encodeURIComponent(base64(text)),
};

const awkward = fc.constantFrom(..."ab25Z %&\\\"'</+=\n\ré😀");
const secrets = fc
  .string({ unit: awkward, minLength: 6, maxLength: 90 })
  .map((middle) => `${middle}k`.trim().padEnd(8, "q"));

function inPieces(masker, text, sizes) {
  const stream = masker.stream();
  let shown = "";
  for (let at = 0, turn = 0; at < text.length; turn++) {
    const size = sizes[turn % sizes.length];
    shown += stream.push(text.slice(at, at + size));
    at += size;
  }
  return shown + stream.end();
}

describe("mask", () => {
  test.each(Object.keys(ENCODERS))("hides a secret written as %s", async (name) => {
    await fc.assert(
      fc.property(secrets, (secret) => {
        expect(createMasker([secret]).mask(`(${ENCODERS[name](secret)})`)).toBe("(***)");
      }),
      seeded,
    );
  });

  test("hides base64 at any alignment in a longer value, wrapped or not", async () => {
    const wrapping = fc.constantFrom([60, "\n"], [64, "\n"], [76, "\n"], [76, "\r\n"], [76, ""]);
    await fc.assert(
      fc.property(secrets, fc.nat(130), fc.nat(5), wrapping, (secret, before, after, [columns, lineEnd]) => {
        const encoded = base64("#".repeat(before) + secret + "#".repeat(after));
        const masked = createMasker([secret]).mask(wrap(encoded, columns, lineEnd));
        const [head, tail, ...more] = masked.replace(/\s/g, "").split("***");
        expect(more).toEqual([]);
        expect(head.length).toBeLessThanOrEqual(Math.ceil((before * 4) / 3));
        expect(tail.replaceAll("=", "").length).toBeLessThanOrEqual(Math.ceil((after * 4) / 3) + 1);
      }),
      seeded,
    );
  });

  test.each([
    [["abcdef", "defghi"], "-abcdefghi-", "-***-"],
    [["abc", "abcdef"], "abcdef abc", "*** ***"],
    [["abab"], "ababab", "***"],
    [["https://chat.test/hooks/T0/B0/q8Zr2LmX"], "Cannot POST /hooks/T0/B0/q8Zr2LmX", "Cannot POST ***"],
    [["https://chat.test/h/q8Zr2LmXq8Zr2LmX?sig=Yt5%2Bw9KpYt5w9KpA"], "q8Zr2LmXq8Zr2LmX, Yt5+w9KpYt5w9KpA", "***, ***"],
    [["https://bkp:hunter22@erp.test/q8Zr"], "GET https://bkp:***@erp.test/q8Zr", "GET https://bkp:***@***"],
    [["https://bkp:hunter%4022@erp.test"], `Basic ${base64("bkp:hunter@22")}`, "Basic ***"],
    [["postgres://app:hunter22@db.test/app"], "password=hunter22 user=app", "password=*** user=app"],
    [["https://erp.test/api/v1"], "GET /api/v1 on erp.test", "GET /api/v1 on erp.test"],
    [["Bearer q8Zr2LmX"], "q8Zr2LmX has expired", "*** has expired"],
    [["hunter2\n"], "it is hunter2.", "it is ***."],
    [["hunter2"], base64("hunter2\n"), "***"],
    [["one\ntwo"], "one\r\ntwo", "***"],
    [["first line of a private key\nsecond"], "> first line of a private key", "> ***"],
    [["x"], "axb x", "a***b ***"],
    [["", " \n"], "a b\n", "a b\n"],
    [["hunter2"], "hunter\n2 Hunter2", "hunter\n2 Hunter2"],
  ])("%j in %j", (values, text, expected) => {
    expect(createMasker(values).mask(text)).toBe(expected);
  });

  test("hides a secret whose own line breaks follow long lines", () => {
    for (const lineEnd of ["\n", "\r\n"]) {
      const key = ["A".repeat(64), "B".repeat(64), "end"].join(lineEnd);
      expect(inPieces(createMasker([key]), `<${key}>`, [1])).toBe("<***>");
    }
  });
});

test("with adds values and leaves its base alone", () => {
  const base = createMasker(["abcdef"]);
  expect(base.with([])).toBe(base);
  expect(base.with(["defghi"]).mask("abcdefghi, abcdef")).toBe("***, ***");
  expect(base.mask("defghi")).toBe("defghi");
  expect(createMasker([]).with(["defghi"]).mask("defghi")).toBe("***");
});

test("maskJson hides keys and numbers", () => {
  const value = { hunter2: [123456, 7, "a hunter2", null, true] };
  expect(createMasker(["hunter2", "123456"]).maskJson(value)).toEqual({ "***": ["***", 7, "a ***", null, true] });
});

describe("stream", () => {
  test("gives what mask gives, however the text is cut", async () => {
    const encoders = [...Object.values(ENCODERS), (text) => wrap(base64("#".repeat(50) + text), 76, "\r\n")];
    const part = fc.tuple(fc.nat(2), fc.constantFrom(...encoders), fc.nat(200), fc.string({ unit: awkward }));
    const sizes = fc.array(fc.integer({ min: 1, max: 70 }), { minLength: 1 });
    await fc.assert(
      fc.property(fc.tuple(secrets, secrets, fc.constant("aba")), fc.array(part), sizes, (values, parts, cuts) => {
        const text = parts.map(([which, encode, length, gap]) => encode(values[which]).slice(0, length) + gap).join("");
        const masker = createMasker(values.slice(0, 1)).with(values.slice(1));
        expect(inPieces(masker, text, cuts)).toBe(masker.mask(text));
      }),
      seeded,
    );
  });

  test("holds back only what could begin a secret", () => {
    const stream = createMasker(["hunter2"]).stream();
    expect(stream.push("a line that ends in hunt\n")).toBe("a line that ends in hunt\n");
    expect(stream.push("now hunt")).toBe("now ");
    expect(stream.push("er2, hun")).toBe("***, ");
    expect(stream.end()).toBe("hun");
  });

  test("holds little when a secret overlaps itself without end", () => {
    const stream = createMasker(["aaaa"]).stream();
    expect([stream.push("a".repeat(999)), stream.push("a".repeat(999)), stream.push("!")]).toEqual(["***", "", "!"]);
  });
});
