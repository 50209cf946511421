import { createRoute, lazyRouteComponent } from "@tanstack/react-router";
import { getParentRoute } from "../frame/root-route.ts";

export const editorRoutes = [
  createRoute({
    getParentRoute,
    path: "/jobs/new",
    component: lazyRouteComponent(() => import("./editor-screen.tsx"), "NewJobScreen"),
  }),
  createRoute({
    getParentRoute,
    path: "/jobs/$name/edit",
    component: lazyRouteComponent(() => import("./editor-screen.tsx"), "EditJobScreen"),
  }),
] as const;
