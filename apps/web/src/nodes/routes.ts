import { createRoute, lazyRouteComponent } from "@tanstack/react-router";
import { getParentRoute } from "../frame/root-route.ts";

export const nodeRoutes = [
  createRoute({
    getParentRoute,
    path: "/nodes",
    component: lazyRouteComponent(() => import("./nodes-screen.tsx"), "NodesScreen"),
  }),
] as const;
