import { type Json, MASK } from "@belfry/model";
import { LRUCache } from "lru-cache";
import { type Findings, WRAP_COLUMNS } from "./match.ts";
import { NeedleIndex } from "./needle-index.ts";

export interface Masker {
  /** A masker that hides these values too. */
  with(values: readonly string[]): Masker;
  mask(text: string): string;
  /** Masks keys and numbers too. */
  maskJson(value: Json): Json;
  stream(): MaskingStream;
}

/** Masks text that arrives in pieces. It holds back only a tail that could begin a secret. */
export interface MaskingStream {
  push(text: string): string;
  end(): string;
}

const UNMASKED: MaskingStream = { push: (text) => text, end: () => "" };

export function createMasker(values: Iterable<string>): Masker {
  return new LayeredMasker([...values]);
}

class LayeredMasker implements Masker {
  readonly #values: readonly string[];
  readonly #base: LayeredMasker | undefined;
  readonly #isEmpty: boolean;
  #index: NeedleIndex | undefined;
  /** Many jobs carry the same token, and so share one index. */
  #layers: LRUCache<string, Masker> | undefined;

  constructor(values: readonly string[], base?: LayeredMasker) {
    this.#values = values;
    this.#base = base;
    this.#isEmpty = values.length === 0;
  }

  with(values: readonly string[]): Masker {
    if (values.length === 0) return this;
    this.#layers ??= new LRUCache({ max: 1000 });
    const key = JSON.stringify(values);
    const layer = this.#layers.get(key) ?? new LayeredMasker(values, this.#isEmpty ? undefined : this);
    this.#layers.set(key, layer);
    return layer;
  }

  mask(text: string): string {
    return this.#isEmpty ? text : cover(text, this.#search(text, 0), 0, text.length).shown;
  }

  maskJson(value: Json): Json {
    if (this.#isEmpty || value === null || typeof value === "boolean") return value;
    if (Array.isArray(value)) return value.map((item) => this.maskJson(item));
    if (typeof value === "object") {
      return Object.fromEntries(Object.entries(value).map(([key, item]) => [this.mask(key), this.maskJson(item)]));
    }
    const masked = this.mask(String(value));
    return masked === String(value) ? value : masked;
  }

  stream(): MaskingStream {
    if (this.#isEmpty) return UNMASKED;
    // `kept` is the held tail, after enough of what went before to recognise a wrapped line.
    let kept = "";
    let heldFrom = 0;
    let passedUntil = 0;
    const pass = (piece: string, isLast: boolean) => {
      const text = kept + piece;
      const findings = this.#search(text, heldFrom);
      const until = isLast ? text.length : findings.undecidedFrom;
      const { shown, reached } = cover(text, findings, passedUntil, until);
      const dropped = Math.max(0, until - WRAP_COLUMNS);
      kept = text.slice(dropped);
      heldFrom = until - dropped;
      passedUntil = reached - dropped;
      return shown;
    };
    return { push: (piece) => pass(piece, false), end: () => pass("", true) };
  }

  #search(text: string, from: number): Findings {
    const findings = this.#base ? this.#base.#search(text, from) : { spans: [], undecidedFrom: text.length };
    this.#index ??= new NeedleIndex(this.#values);
    this.#index.search(text, from, findings);
    return findings;
  }
}

/** The text between two places, with one mask for each run of overlapping spans. A span may reach past `until`. */
function cover(text: string, { spans }: Findings, from: number, until: number): { shown: string; reached: number } {
  let shown = "";
  let reached = from;
  for (const [start, end] of spans.sort((one, other) => one[0] - other[0])) {
    if (start >= until) break;
    if (start >= reached) shown += text.slice(reached, start) + MASK;
    reached = Math.max(reached, end);
  }
  return { shown: shown + text.slice(reached, until), reached: Math.max(reached, until) };
}
