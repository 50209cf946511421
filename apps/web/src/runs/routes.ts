import type { RunStatus } from "@belfry/model";
import { createRoute, lazyRouteComponent } from "@tanstack/react-router";
import { getParentRoute, keyOf, type Search } from "../frame/root-route.ts";
import { RUN_STATUSES } from "../ui/status.tsx";

export const runsRoutes = [
  createRoute({
    getParentRoute,
    path: "/runs",
    component: lazyRouteComponent(() => import("./runs-screen.tsx"), "RunsScreen"),
    validateSearch: (search: Search): { job?: string; status?: RunStatus; run?: string } => ({
      ...search,
      status: keyOf(RUN_STATUSES, search.status),
    }),
  }),
] as const;
