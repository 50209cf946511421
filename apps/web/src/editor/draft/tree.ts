import { isRecord } from "@belfry/model";

/** A job, or a part of one, that has not been checked. */
export type Tree = Record<string, unknown>;

export const asTree = (value: unknown): Tree => (isRecord(value) ? value : {});

export const valueAt = (tree: unknown, path: string) => path.split(".").reduce((node, key) => asTree(node)[key], tree);

export const isSame = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

export const keysOfBoth = (a: object, b: object) => [...new Set([...Object.keys(a), ...Object.keys(b)])];

const defined = (entries: [string, unknown][]) => entries.filter(([, child]) => child !== undefined);

/** A copy with `value` at `keys`. An object that is left with nothing in it goes too. */
export function withValue(tree: unknown, [key, ...rest]: string[], value: unknown): unknown {
  if (key === undefined) return value;
  const kept = defined(Object.entries({ ...asTree(tree), [key]: withValue(asTree(tree)[key], rest, value) }));
  return kept.length > 0 ? Object.fromEntries(kept) : undefined;
}

/** Two edits of `base` in one. Where both changed a value, `mine` wins; lists and unlike actions are not mixed. */
export function merged(base: unknown, mine: unknown, theirs: unknown): unknown {
  if (isSame(mine, base)) return theirs;
  if (!isRecord(mine) || !isRecord(theirs) || mine.type !== theirs.type) return mine;
  const keys = keysOfBoth(mine, theirs);
  return Object.fromEntries(defined(keys.map((key) => [key, merged(asTree(base)[key], mine[key], theirs[key])])));
}
