import { isDeepStrictEqual } from "node:util";
import { type AuditEntry, type Json, numberBefore, splitPage, toInstant } from "@belfry/model";
import type { Engine } from "../engine-api.ts";
import type { Desk } from "./desk.ts";

const isNested = (value: Json): value is Record<string, Json> => typeof value === "object" && value !== null;

function differences(before: Json, after: Json, path = ""): AuditEntry["diff"] {
  if (isDeepStrictEqual(before, after)) return [];
  const isList = Array.isArray(before);
  if (!isNested(before) || !isNested(after) || isList !== Array.isArray(after)) return [{ path, before, after }];
  const [old, next] = [new Map(Object.entries(before)), new Map(Object.entries(after))];
  return [...new Set([...old.keys(), ...next.keys()])].flatMap((key) => {
    const inner = isList ? `${path}[${key}]` : path ? `${path}.${key}` : key;
    return differences(old.get(key) ?? null, next.get(key) ?? null, inner);
  });
}

export function auditDesk({ store }: Desk): Engine["audit"] {
  return {
    async list({ limit, cursor, ...filter }) {
      const found = await store.audit.find(filter, numberBefore(cursor), limit + 1);
      const page = splitPage(found, limit, (last) => `${last.seq}`);
      const items = page.rows.map(({ seq, at, ...row }) => {
        const [before, after] = [JSON.parse(row.before ?? "null"), JSON.parse(row.after ?? "null")];
        const diff = row.action === "updated" ? differences(before, after) : [];
        return { ...row, id: seq, at: toInstant(at), before, after, diff };
      });
      return { items, cursor: page.cursor };
    },
  };
}
