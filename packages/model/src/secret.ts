import * as z from "zod";
import { Instant } from "./fields.ts";
import { LIMITS } from "./limits.ts";
import { closedObject } from "./validation.ts";

export const MASK = "***";

/** A value that cannot be printed or serialised by accident. */
export class Secret {
  readonly #value: string;

  constructor(value: string) {
    this.#value = value;
  }

  reveal(): string {
    return this.#value;
  }

  toString(): string {
    return MASK;
  }

  toJSON(): string {
    return MASK;
  }
}

export const SecretInput = closedObject({
  // Its own message, because the usual one quotes the value.
  value: z.string({ error: "A secret is text. Put it in quotes." }).min(1).max(LIMITS.secretLength),
});

export const SecretView = z.object({ name: z.string(), updatedAt: Instant });
export type SecretView = z.output<typeof SecretView>;

export const VariableInput = closedObject({ value: z.string() });

export const VariableView = z.object({ name: z.string(), value: z.string() });
export type VariableView = z.output<typeof VariableView>;
