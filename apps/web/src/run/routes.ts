import { createRoute, lazyRouteComponent } from "@tanstack/react-router";
import { getParentRoute } from "../frame/root-route.ts";

export const runRoutes = [
  createRoute({
    getParentRoute,
    path: "/runs/$id",
    component: lazyRouteComponent(() => import("./run-screen.tsx"), "RunScreen"),
  }),
] as const;
