import { didYouMean, quote } from "@belfry/model";
import type { Place } from "../importer.ts";
import type { Member } from "./tree.ts";

export interface Remark {
  /** `fatal`: it kept the entry from ever working in Hornbill's tool. */
  level: "info" | "warning" | "fatal";
  message: string;
  place: Place;
}

/** One object of the file, read as Hornbill's tool reads it: keys match in any letter case, and the last one counts. */
export class Section<Key extends string> {
  readonly remarks: Remark[] = [];
  readonly #members = new Map<Key, Member>();

  constructor(
    readonly place: Place,
    members: readonly Member[],
    keys: readonly Key[],
  ) {
    for (const member of members) {
      const key = keys.find((known) => known.toLowerCase() === member.key.trim().toLowerCase());
      if (!key) {
        const message = `The key ${quote(member.key)} is ignored, as in Hornbill's tool.${didYouMean(member.key, keys)}`;
        this.remark("warning", message, member.place);
      } else if (member.node.type !== "null") {
        if (this.#members.has(key)) this.remark("warning", `${key} stands twice. The last one counts.`, member.place);
        this.#members.set(key, member);
      }
    }
  }

  get(key: Key): Member | undefined {
    return this.#members.get(key);
  }

  placeOf(key: Key): Place {
    return this.get(key)?.place ?? this.place;
  }

  remark(level: Remark["level"], message: string, place = this.place): void {
    this.remarks.push({ level, message, place });
  }

  /** Empty if the key is missing. */
  text(key: Key): string {
    const { type = "string", value = "" } = this.get(key)?.node ?? {};
    if (type !== "string") this.mistyped(key, "text in quotes");
    return String(value);
  }

  required(key: Key): string {
    const text = this.text(key).trim();
    if (!text) this.remark("fatal", `${key} is empty, so no call could succeed. Fill it in.`, this.placeOf(key));
    return text;
  }

  /** False if the key is missing. */
  flag(key: Key): boolean {
    const { type = "boolean", value } = this.get(key)?.node ?? {};
    if (type !== "boolean") this.mistyped(key, "true or false, without quotes");
    return /^(true|yes|1)$/i.test(String(value));
  }

  mistyped(key: Key, expected: string): void {
    this.remark("fatal", `${key} must be ${expected}, or Hornbill's tool does not start.`, this.placeOf(key));
  }
}
