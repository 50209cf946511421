import type { RunQuery } from "@belfry/model";
import { createRoute, lazyRouteComponent } from "@tanstack/react-router";
import { getParentRoute, keyOf, type Search } from "../frame/root-route.ts";
import { readLine } from "../run/routes.ts";
import { RUN_STATUSES } from "../ui/status.tsx";

export type RunFilter = Pick<RunQuery, "job" | "status" | "node" | "from" | "until">;

export const runsRoutes = [
  createRoute({
    getParentRoute,
    path: "/runs",
    component: lazyRouteComponent(() => import("./runs-screen.tsx"), "RunsScreen"),
    validateSearch: (search: Search): RunFilter & { q?: string; run?: string; line?: number } => ({
      ...search,
      status: keyOf(RUN_STATUSES, search.status),
      line: readLine(search.line),
    }),
  }),
] as const;
