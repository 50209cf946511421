import { createRoute, lazyRouteComponent } from "@tanstack/react-router";
import { getParentRoute, type Search } from "../frame/root-route.ts";

export const alertRoutes = [
  createRoute({
    getParentRoute,
    path: "/alerts",
    component: lazyRouteComponent(() => import("./alerts-screen.tsx"), "AlertsScreen"),
    validateSearch: (search: Search): { job?: string } => search,
  }),
] as const;
