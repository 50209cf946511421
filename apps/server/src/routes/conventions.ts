import type { Engine } from "@belfry/engine";
import { Identifier, invalidAt, Name, type Page, type PageQuery, quote } from "@belfry/model";
import type { FastifyPluginAsyncZod } from "fastify-type-provider-zod";
import * as z from "zod";
import type { AppParts } from "../app.ts";

type Reads = "list" | "get" | "counts" | "upcoming" | "tags" | "revisions" | "lanes" | "load" | "jobs" | "runs";
type RunReads = "readLog" | "searchLogs" | "attachments" | "attachment";
type Desks = "jobs" | "runs" | "flows" | "timeline" | "queues" | "nodes" | "audit";
type ValueDesks = "calendars" | "channels" | "vars" | "secrets" | "settings";

/** What is nobody's deed. A route that changes something needs `request.engine`, and so cannot forget its actor. */
export type ReadingEngine = Pick<
  Engine,
  "status" | "isPrimary" | "loopIdleMs" | "running" | "mask" | "refresh" | "preview" | "export" | "callbacks" | "hooks"
> & { sources: Pick<Engine["sources"], "list">; vitals: Omit<Engine["vitals"], "pingUrl"> } & {
  [Desk in Desks | ValueDesks]: Pick<Engine[Desk], keyof Engine[Desk] & (Reads | RunReads)>;
};

export type Routes = FastifyPluginAsyncZod<Omit<AppParts, "engine"> & { engine: ReadingEngine }>;

export const FOR_VIEWERS = { config: { role: "viewer" } } as const;
export const FOR_OPERATORS = { config: { role: "operator" } } as const;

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
