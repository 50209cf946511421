import type { AuditQuery } from "@belfry/model";
import { createRoute, lazyRouteComponent } from "@tanstack/react-router";
import { getParentRoute, keyOf, type Search } from "../frame/root-route.ts";
import { KINDS } from "./deed-words.ts";

export const auditRoutes = [
  createRoute({
    getParentRoute,
    path: "/audit",
    component: lazyRouteComponent(() => import("./audit-screen.tsx"), "AuditScreen"),
    validateSearch: (search: Search): Pick<AuditQuery, "actor" | "kind" | "name"> & { entry?: number } => ({
      ...search,
      kind: keyOf(KINDS, search.kind),
      entry: Number(search.entry) || undefined,
    }),
  }),
] as const;
