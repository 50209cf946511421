import { createRoute, lazyRouteComponent } from "@tanstack/react-router";
import { getParentRoute } from "../frame/root-route.ts";

export const jobRoutes = [
  createRoute({
    getParentRoute,
    path: "/jobs/$name",
    component: lazyRouteComponent(() => import("./job-screen.tsx"), "JobScreen"),
  }),
] as const;
