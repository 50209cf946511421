import { invalidAt } from "@belfry/model";
import { Pair, parseLines } from "dot-properties";
import { credentialsOf } from "../harvest/credentials.ts";
import type { Harvest } from "../harvest/harvest.ts";
import { lineFinder } from "../position.ts";

export interface Property {
  key: string;
  value: string;
  line: number;
}

export const PLACEHOLDER = /\$\{([^{}]{1,200})\}/g;
const DEEPEST = 10;
const MOST_EXPANSIONS = 1000;
const LONGEST_VALUE = 100_000;

/** A Java properties file, whose keys match in any letter case. */
export class Properties {
  readonly credentials: string[];
  readonly #byKey = new Map<string, Property>();
  readonly #used = new Set<Property>();

  constructor(text: string, harvest: Harvest) {
    const positionOf = lineFinder(text);
    // An editor's stray space would turn a continued line into two.
    for (const node of parseLines(text.replace(/\\([ \t]+)$/gm, "$1\\"), true)) {
      if (!(node instanceof Pair)) continue;
      const property = { key: node.key.trim(), value: node.value.trim(), line: positionOf(node.range[0]).line };
      const earlier = this.#byKey.get(property.key.toLowerCase());
      if (earlier && earlier.value !== property.value) {
        harvest.note("warning", `Line ${property.line} sets this key again, and wins.`, { line: earlier.line });
      }
      this.#byKey.set(property.key.toLowerCase(), property);
    }
    this.credentials = this.all.flatMap(({ key, value }) =>
      value.includes("${") || /\.parameter$/i.test(key) ? [] : credentialsOf(value, key),
    );
  }

  get all(): Property[] {
    return [...this.#byKey.values()];
  }

  get unused(): Property[] {
    return this.all.filter((property) => !this.#used.has(property));
  }

  /** As it is written. An empty value counts as none. */
  find(key: string): Property | undefined {
    const property = this.#byKey.get(key.toLowerCase());
    if (property) this.#used.add(property);
    return property?.value ? property : undefined;
  }

  /** With each `${key}` replaced by that key's value. One that names no key stays. */
  get(key: string, jobName?: string): Property | undefined {
    const property = this.find(key);
    if (!property) return undefined;
    let expansions = 0;
    const expand = (text: string, depth: number): string => {
      const expanded = text.replace(PLACEHOLDER, (placeholder, name: string) => {
        if (name === "jobName" && jobName) return jobName;
        if (!this.#byKey.has(name.toLowerCase())) return placeholder;
        if (depth > DEEPEST || ++expansions > MOST_EXPANSIONS) {
          throw invalidAt(property.key, "Its placeholders lead in a circle, or are too many. Write the value out.");
        }
        return expand(this.find(name)?.value ?? "", depth + 1);
      });
      if (expanded.length <= LONGEST_VALUE) return expanded;
      throw invalidAt(property.key, `The value is longer than ${LONGEST_VALUE} characters. Shorten it.`);
    };
    return { ...property, value: expand(property.value, 0) };
  }
}
