import { createRoute, lazyRouteComponent } from "@tanstack/react-router";
import { getParentRoute } from "../frame/root-route.ts";

export const timelineRoutes = [
  createRoute({
    getParentRoute,
    path: "/timeline",
    component: lazyRouteComponent(() => import("./timeline-screen.tsx"), "TimelineScreen"),
  }),
] as const;
