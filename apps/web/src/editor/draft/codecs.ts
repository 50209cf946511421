import { type After, invalidAt, isRecord, quote, within } from "@belfry/model";
import { readJson, readList, readNumber, showJson } from "../../ui/typed-values.ts";
import { anything, isLinks, isScalar, listOf, recordOf, type Shape } from "./shapes.ts";
import { asTree, isSame } from "./tree.ts";

/** A field holds text, or rows of text such as headers. */
export type Rows = string[][];
export type Entry = string | Rows;

/** Between a value in the job and what its field holds. Reading `undefined` leaves the value out. */
export interface Codec {
  fits: Shape;
  show(value: unknown): Entry;
  read(entry: Entry): unknown;
}

export const rowsOf = (entry: Entry): Rows => (typeof entry === "string" ? [] : entry);

const itemsOf = <Item>(value: unknown): Item[] => (Array.isArray(value) ? value : []);
const unlessEmpty = <Item>(items: Item[]) => (items.length > 0 ? items : undefined);
const asText = (value: unknown) => (Array.isArray(value) ? value.join(", ") : String(value ?? ""));

const textCodec = (read: (text: string) => unknown, fits = isScalar, show = asText): Codec => ({
  fits,
  show,
  read: (entry) => read(String(entry)),
});

export const text = textCodec((typed) => typed || undefined);
export const textOrBlank = textCodec((typed) => typed);
export const number = textCodec(readNumber);
export const list = textCodec(readList, listOf(isScalar));
export const numbers = textCodec((typed) => readList(typed)?.map(readNumber), listOf(isScalar));
export const flag = textCodec(
  (typed) => (typed ? typed === "true" : undefined),
  (value) => typeof value === "boolean",
);
export const json = (fits = anything) => textCodec(readJson, fits, showJson);

export const words: Codec = {
  fits: listOf(isScalar),
  show: (value) => itemsOf(value ?? [""]).map((word) => [String(word)]),
  read: (entry) => rowsOf(entry).flat(),
};

/** Rows of a name and then the cells of its value. A fault stands at `[ROW]` for the name, and `.NAME` for the value. */
function named(cells: Cells): Codec {
  return {
    fits: recordOf(cells.fits),
    show: (value) => Object.entries(asTree(value)).map(([name, child]) => [name, ...cells.show(child)]),
    read(entry) {
      const values = new Map<string, unknown>();
      for (const [index, [name = "", ...rest]] of rowsOf(entry).entries()) {
        if (!name && !rest[0]) continue;
        if (!name) throw invalidAt(`[${index}]`, "This row has a value and no name. Name it, or remove it.");
        if (values.has(name)) throw invalidAt(`[${index}]`, `${quote(name)} stands twice. Keep one.`);
        values.set(
          name,
          within(name, () => cells.read(rest)),
        );
      }
      return values.size > 0 ? Object.fromEntries(values) : undefined;
    },
  };
}

interface Cells {
  fits: Shape;
  show(value: unknown): string[];
  read(cells: string[]): unknown;
}

/** Any JSON value, in two cells: what was typed, and "json" unless that is to be read as `plain` reads it. */
function jsonOr(plain: Codec): Cells {
  const isPlain = (value: unknown) => !isRecord(value) && isSame(plain.read(plain.show(value)), value);
  return {
    fits: anything,
    show: (value) => (isPlain(value) ? [asText(value), ""] : [JSON.stringify(value), "json"]),
    read([typed = "", kind]) {
      const value = kind ? readJson(typed) : plain.read(typed);
      if (value === undefined) throw invalidAt("", "This row has no value. Give it one, or remove it.");
      return value;
    },
  };
}

const textOrJson = jsonOr(textOrBlank);

export const pairs = named({ fits: isScalar, show: (value) => [String(value)], read: ([value]) => value });
export const namedValues = named(textOrJson);
export const namedLists = named(jsonOr(list));

export const values: Codec = {
  fits: listOf(anything),
  show: (value) => itemsOf(value).map(textOrJson.show),
  read: (entry) => unlessEmpty(rowsOf(entry).map((row, index) => within(`[${index}]`, () => textOrJson.read(row)))),
};

/** An unfinished row is sent too, so that each fault's index is its row's. */
export const links: Codec = {
  fits: isLinks,
  show: (value) => itemsOf<After>(value).map((link) => [link.job, link.on ?? "success", link.if ?? ""]),
  read: (entry) => unlessEmpty(rowsOf(entry).map(([job, on, condition]) => ({ job, on, if: condition || undefined }))),
};
