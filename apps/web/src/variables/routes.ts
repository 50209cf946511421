import { createRoute, lazyRouteComponent } from "@tanstack/react-router";
import { getParentRoute } from "../frame/root-route.ts";

export const variableRoutes = [
  createRoute({
    getParentRoute,
    path: "/variables",
    component: lazyRouteComponent(() => import("./variables-screen.tsx"), "VariablesScreen"),
  }),
] as const;
