import { createRoute, lazyRouteComponent } from "@tanstack/react-router";
import { getParentRoute } from "../frame/root-route.ts";

export const alertRoutes = [
  createRoute({
    getParentRoute,
    path: "/alerts",
    component: lazyRouteComponent(() => import("./alerts-screen.tsx"), "AlertsScreen"),
  }),
] as const;
