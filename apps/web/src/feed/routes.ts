import { createRoute, lazyRouteComponent } from "@tanstack/react-router";
import { getParentRoute } from "../frame/root-route.ts";

export const feedRoutes = [
  createRoute({
    getParentRoute,
    path: "/feed",
    component: lazyRouteComponent(() => import("./feed-screen.tsx"), "FeedScreen"),
  }),
] as const;
