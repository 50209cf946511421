import { createRoute, lazyRouteComponent } from "@tanstack/react-router";
import { getParentRoute } from "../frame/root-route.ts";

export const userRoutes = [
  createRoute({
    getParentRoute,
    path: "/users",
    component: lazyRouteComponent(() => import("./users-screen.tsx"), "UsersScreen"),
  }),
] as const;
