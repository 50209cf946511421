import { createRoute, lazyRouteComponent } from "@tanstack/react-router";
import { getParentRoute } from "../frame/root-route.ts";

export const secretRoutes = [
  createRoute({
    getParentRoute,
    path: "/secrets",
    component: lazyRouteComponent(() => import("./secrets-screen.tsx"), "SecretsScreen"),
  }),
] as const;
