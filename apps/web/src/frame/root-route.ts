import { createRootRoute } from "@tanstack/react-router";
import { Frame } from "./frame.tsx";

export const rootRoute = createRootRoute({ component: Frame });

export const getParentRoute = () => rootRoute;

/** The query of an address, before a route has read it. */
export type Search = Record<string, string | undefined>;

/** For a value in the query that must be one of a table's keys. Any other is dropped. */
export function keyOf<Key extends string>(table: Record<Key, unknown>, text = ""): Key | undefined {
  return Object.hasOwn(table, text) ? (text as Key) : undefined;
}
