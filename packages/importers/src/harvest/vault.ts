import { LIMITS, MASK, Refusal, Secret } from "@belfry/model";
import { createMasker, type Masker } from "@belfry/template";
import { credentialsOf, splitAt } from "./credentials.ts";
import { Names, slug } from "./names.ts";

/** Hiding a shorter value would garble every note. */
const SHORTEST_HIDDEN = 4;

/** The credentials of one import. */
export class Vault {
  readonly secrets = new Map<string, Secret>();
  readonly #nameOf = new Map<string, string>();
  readonly #names: Names;
  readonly #hidden = new Set<string>();
  #masker: Masker | undefined;

  constructor(isTaken: (name: string) => boolean) {
    this.#names = new Names("_", isTaken);
  }

  /** The secret's name. A value that stands twice is one secret. */
  keep(wish: string, value: string): string {
    const known = this.#nameOf.get(value);
    if (known) return known;
    if (value.length > LIMITS.secretLength) {
      throw new Refusal("invalid", `A credential is longer than the ${LIMITS.secretLength} characters of a secret.`);
    }
    const name = this.#names.claim(wish);
    this.#nameOf.set(value, name);
    this.secrets.set(name, new Secret(value));
    return name;
  }

  hide(values: Iterable<string>): void {
    const before = this.#hidden.size;
    for (const value of values) {
      if (value.length >= SHORTEST_HIDDEN && value.length <= LIMITS.secretLength) this.#hidden.add(value);
    }
    if (this.#hidden.size > before) this.#masker = undefined;
  }

  /** The text without what was hidden, and without what looks like a credential. */
  mask(text: string): string {
    this.#masker ??= createMasker(this.#hidden);
    const pieces = splitAt(text, credentialsOf(text));
    return this.#masker.mask(pieces.map((piece, at) => (at % 2 ? MASK : piece)).join(""));
  }
}

/** The owner's name is part of it, so that one file's PASSWORD never replaces another's. */
export function secretName(owner: string, field: string): string {
  return `${owner.replace(/[^\w]/g, "_").slice(0, 100)}_${slug(field) || "secret"}`
    .replace(/[.-]/g, "_")
    .replace(/^(?=\d)/, "_")
    .toUpperCase();
}
