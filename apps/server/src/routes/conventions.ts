import { Identifier, invalidAt, Name, type Page, type PageQuery, quote } from "@belfry/model";
import type { FastifyPluginAsyncZod } from "fastify-type-provider-zod";
import * as z from "zod";
import type { AppParts } from "../app.ts";

export type Routes = FastifyPluginAsyncZod<AppParts>;

export const NamePath = z.object({ name: Name });
export const IdentifierPath = z.object({ name: Identifier });

/** A document that is put at a path may leave its name out, but not contradict it. */
export function namedByPath<Body extends { name?: string }>(body: Body, name: string): Body & { name: string } {
  if (body.name !== undefined && body.name !== name) {
    throw invalidAt("name", `The body says ${quote(body.name)}, but the path says ${quote(name)}. Make them agree.`);
  }
  return { ...body, name };
}

/** Pages a list that is held in memory. The cursor is a name, so an item added or removed meanwhile shifts nothing. */
export function pageByName<Item extends { name: string }>(all: Item[], { limit, cursor = "" }: PageQuery): Page<Item> {
  const rest = all.filter(({ name }) => name > cursor).sort((a, b) => (a.name < b.name ? -1 : 1));
  const items = rest.slice(0, limit);
  return { items, cursor: rest.length > limit ? (items.at(-1)?.name ?? null) : null };
}
