import { invalidAt, quote } from "@belfry/model";
import type { Property } from "./properties.ts";

export function wholeNumber({ key, value }: Property): number {
  if (/^\+?\d{1,9}$/.test(value) && Number(value) > 0) return Number(value);
  throw invalidAt(key, `${quote(value)} is not a whole number above 0.`);
}

/** What the value stands for, in any letter case. */
export function oneOf<T>({ key, value }: Property, meanings: Record<string, T>): T {
  const meaning = Object.entries(meanings).find(([word]) => word === value.toLowerCase());
  if (meaning) return meaning[1];
  throw invalidAt(key, `${quote(value)} is not allowed. Use one of: ${Object.keys(meanings).join(", ")}.`);
}

export const flag = (property: Property) => oneOf(property, { true: true, false: false });
