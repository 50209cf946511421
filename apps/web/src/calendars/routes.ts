import { createRoute, lazyRouteComponent } from "@tanstack/react-router";
import { getParentRoute } from "../frame/root-route.ts";

export const calendarRoutes = [
  createRoute({
    getParentRoute,
    path: "/calendars",
    component: lazyRouteComponent(() => import("./calendars-screen.tsx"), "CalendarsScreen"),
  }),
] as const;
