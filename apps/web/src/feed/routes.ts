import type { FeedLevel } from "@belfry/model";
import { createRoute, lazyRouteComponent } from "@tanstack/react-router";
import { getParentRoute, keyOf, type Search } from "../frame/root-route.ts";
import { readLine } from "../run/routes.ts";
import { LEVELS } from "./levels.ts";

export const feedRoutes = [
  createRoute({
    getParentRoute,
    path: "/feed",
    component: lazyRouteComponent(() => import("./feed-screen.tsx"), "FeedScreen"),
    validateSearch: (search: Search): { level?: FeedLevel; run?: string; line?: number } => ({
      ...search,
      level: keyOf(LEVELS, search.level),
      line: readLine(search.line),
    }),
  }),
] as const;
