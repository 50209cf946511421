import { createRoute, lazyRouteComponent } from "@tanstack/react-router";
import { getParentRoute, type Search } from "../frame/root-route.ts";

export const moduleRoutes = [
  createRoute({
    getParentRoute,
    path: "/modules",
    component: lazyRouteComponent(() => import("./modules-screen.tsx"), "ModulesScreen"),
    validateSearch: (search: Search): { run?: string } => search,
  }),
] as const;
