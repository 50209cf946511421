import { createRoute, lazyRouteComponent } from "@tanstack/react-router";
import { getParentRoute, keyOf, type Search } from "../frame/root-route.ts";
import { readLine } from "../run/routes.ts";
import { JOB_TABS, type JobTab } from "./job-inspector.tsx";

export const jobRoutes = [
  createRoute({
    getParentRoute,
    path: "/jobs/$name",
    // /jobs/new, in any letter case, is the editor. A job of that name gets a tilde, with which no name begins.
    params: {
      parse: ({ name }) => ({ name: name.replace(/^~/, "") }),
      stringify: ({ name }) => ({ name: name.replace(/^new$/i, "~$&") }),
    },
    component: lazyRouteComponent(() => import("./job-screen.tsx"), "JobScreen"),
    validateSearch: (search: Search): { tab?: JobTab; run?: string; line?: number } => ({
      ...search,
      tab: keyOf(JOB_TABS, search.tab),
      line: readLine(search.line),
    }),
  }),
] as const;
