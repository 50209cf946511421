import { createRoute, lazyRouteComponent } from "@tanstack/react-router";
import { getParentRoute, keyOf, type Search } from "../frame/root-route.ts";
import { JOB_TABS, type JobTab } from "../job/job-inspector.tsx";
import { ZOOMS, type Zoom } from "./view.ts";

interface TimelineSearch {
  q?: string;
  tag?: string;
  zoom?: Zoom;
  /** The time in the middle. Without it, the view moves along with the present. */
  at?: string;
  job?: string;
  tab?: JobTab;
  run?: string;
}

export const timelineRoutes = [
  createRoute({
    getParentRoute,
    path: "/timeline",
    component: lazyRouteComponent(() => import("./timeline-screen.tsx"), "TimelineScreen"),
    validateSearch: (search: Search): TimelineSearch => ({
      ...search,
      zoom: keyOf(ZOOMS, search.zoom),
      at: Date.parse(search.at ?? "") > 0 ? search.at : undefined,
      tab: keyOf(JOB_TABS, search.tab),
    }),
  }),
] as const;
