import { isRecord, type Json } from "@belfry/model";

/** The settings of a node or of one of its rules. Numbers and flags are often text, and keys match in any letter case. */
export class Fields {
  readonly #values: Map<string, Json>;

  constructor(json: Json | undefined) {
    const entries = isRecord(json) ? Object.entries(json) : [];
    this.#values = new Map(entries.map(([key, value]) => [key.trim().toLowerCase(), value]));
  }

  get(key: string): Json | undefined {
    return this.#values.get(key.toLowerCase());
  }

  has(key: string): boolean {
    return this.get(key) !== undefined;
  }

  text(key: string): string {
    return textIn(this.get(key));
  }

  /** One of a fixed set of words, in lower case. */
  word(key: string): string {
    return this.text(key).trim().toLowerCase();
  }

  flag(key: string): boolean {
    return this.word(key) === "true";
  }

  list(key: string): Json[] {
    return listIn(this.get(key));
  }

  records(key: string): Fields[] {
    return this.list(key).map((item) => new Fields(item));
  }
}

export const listIn = (json: Json | undefined): Json[] => (Array.isArray(json) ? json : []);

export function textIn(json: Json | undefined): string {
  if (json === undefined || json === null) return "";
  return typeof json === "string" ? json : JSON.stringify(json);
}
