import { createRoute, lazyRouteComponent } from "@tanstack/react-router";
import { getParentRoute, type Search } from "../frame/root-route.ts";

export const transferRoutes = [
  createRoute({
    getParentRoute,
    path: "/transfer",
    component: lazyRouteComponent(() => import("./transfer-screen.tsx"), "TransferScreen"),
    validateSearch: (search: Search): { flow?: string } => search,
  }),
] as const;
