import { createRoute, lazyRouteComponent } from "@tanstack/react-router";
import { getParentRoute, type Search } from "../frame/root-route.ts";
import type { FlowSearch } from "./flow-address.ts";

export const flowRoutes = [
  createRoute({
    getParentRoute,
    path: "/flows",
    component: lazyRouteComponent(() => import("./flows-screen.tsx"), "FlowsScreen"),
  }),
  createRoute({
    getParentRoute,
    path: "/flows/$job",
    component: lazyRouteComponent(() => import("./flow-screen.tsx"), "FlowScreen"),
    validateSearch: (search: Search): FlowSearch => search,
  }),
] as const;
