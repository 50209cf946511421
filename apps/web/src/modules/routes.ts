import { createRoute, lazyRouteComponent } from "@tanstack/react-router";
import { getParentRoute } from "../frame/root-route.ts";

export const moduleRoutes = [
  createRoute({
    getParentRoute,
    path: "/modules",
    component: lazyRouteComponent(() => import("./modules-screen.tsx"), "ModulesScreen"),
  }),
] as const;
