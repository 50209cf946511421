import type { After } from "@belfry/model";
import { createRoute, lazyRouteComponent } from "@tanstack/react-router";
import { getParentRoute, keyOf, type Search } from "../frame/root-route.ts";
import { OUTCOME_WORDS } from "../job/policy-words.ts";

export const editorRoutes = [
  createRoute({
    getParentRoute,
    path: "/jobs/new",
    component: lazyRouteComponent(() => import("./editor-screen.tsx"), "NewJobScreen"),
    validateSearch: (search: Search): { from?: string; after?: string; on?: After["on"] } => ({
      ...search,
      on: keyOf(OUTCOME_WORDS, search.on),
    }),
  }),
  createRoute({
    getParentRoute,
    path: "/jobs/$name/edit",
    component: lazyRouteComponent(() => import("./editor-screen.tsx"), "EditJobScreen"),
  }),
] as const;
