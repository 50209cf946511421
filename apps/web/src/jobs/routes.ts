import type { JobFilter } from "@belfry/model";
import { createRoute } from "@tanstack/react-router";
import { getParentRoute, keyOf, type Search } from "../frame/root-route.ts";
import { JOB_TABS, type JobTab } from "../job/job-inspector.tsx";
import { readLine } from "../run/routes.ts";
import { JOB_STATES } from "../ui/status.tsx";
import { JobsScreen } from "./jobs-screen.tsx";

export const jobsRoutes = [
  createRoute({
    getParentRoute,
    path: "/",
    component: JobsScreen,
    validateSearch: (search: Search): JobFilter & { job?: string; tab?: JobTab; run?: string; line?: number } => ({
      ...search,
      state: keyOf(JOB_STATES, search.state),
      tab: keyOf(JOB_TABS, search.tab),
      line: readLine(search.line),
    }),
  }),
] as const;
