import type { JobState, RunStatus } from "@belfry/model";
import { createRootRoute, createRoute, createRouter, Link, lazyRouteComponent } from "@tanstack/react-router";
import { Compass, TriangleAlert } from "lucide-react";
import { toQueryString } from "./api/request.ts";
import type { FlowSearch } from "./flows/flow-address.ts";
import { Frame } from "./frame/frame.tsx";
import { JOB_TABS, type JobTab } from "./job/job-inspector.tsx";
import { JobsScreen } from "./jobs/jobs-screen.tsx";
import { RunScreen } from "./run/run-screen.tsx";
import { RunsScreen } from "./runs/runs-screen.tsx";
import { Empty } from "./ui/empty.tsx";
import { JOB_STATES, RUN_STATUSES } from "./ui/status.tsx";

type Search = Record<string, string | undefined>;

function keyOf<Key extends string>(table: Record<Key, unknown>, text = ""): Key | undefined {
  return Object.hasOwn(table, text) ? (text as Key) : undefined;
}

const root = createRootRoute({ component: Frame });
const getParentRoute = () => root;

const editor = () => import("./editor/editor-screen.tsx");

const jobs = createRoute({
  getParentRoute,
  path: "/",
  component: JobsScreen,
  validateSearch: (
    search: Search,
  ): { q?: string; tag?: string; state?: JobState; job?: string; tab?: JobTab; run?: string } => ({
    ...search,
    state: keyOf(JOB_STATES, search.state),
    tab: keyOf(JOB_TABS, search.tab),
  }),
});

const newJob = createRoute({
  getParentRoute,
  path: "/jobs/new",
  component: lazyRouteComponent(editor, "NewJobScreen"),
});

const editJob = createRoute({
  getParentRoute,
  path: "/jobs/$name/edit",
  component: lazyRouteComponent(editor, "EditJobScreen"),
});

const runs = createRoute({
  getParentRoute,
  path: "/runs",
  component: RunsScreen,
  validateSearch: (search: Search): { job?: string; status?: RunStatus; run?: string } => ({
    ...search,
    status: keyOf(RUN_STATUSES, search.status),
  }),
});

const run = createRoute({ getParentRoute, path: "/runs/$id", component: RunScreen });

const flows = createRoute({
  getParentRoute,
  path: "/flows",
  component: lazyRouteComponent(() => import("./flows/flows-screen.tsx"), "FlowsScreen"),
});

const flow = createRoute({
  getParentRoute,
  path: "/flows/$job",
  component: lazyRouteComponent(() => import("./flows/flow-screen.tsx"), "FlowScreen"),
  validateSearch: (search: Search): FlowSearch => search,
});

const nodes = createRoute({
  getParentRoute,
  path: "/nodes",
  component: lazyRouteComponent(() => import("./nodes/nodes-screen.tsx"), "NodesScreen"),
});

const calendars = createRoute({
  getParentRoute,
  path: "/calendars",
  component: lazyRouteComponent(() => import("./calendars/calendars-screen.tsx"), "CalendarsScreen"),
});

const variables = createRoute({
  getParentRoute,
  path: "/variables",
  component: lazyRouteComponent(() => import("./variables/variables-screen.tsx"), "VariablesScreen"),
});

const settings = createRoute({
  getParentRoute,
  path: "/settings",
  component: lazyRouteComponent(() => import("./settings/settings-screen.tsx"), "SettingsScreen"),
});

const transfer = createRoute({
  getParentRoute,
  path: "/transfer",
  component: lazyRouteComponent(() => import("./transfer/transfer-screen.tsx"), "TransferScreen"),
  validateSearch: (search: Search): { flow?: string } => search,
});

const routeTree = root.addChildren([
  jobs,
  newJob,
  editJob,
  runs,
  run,
  flows,
  flow,
  nodes,
  calendars,
  variables,
  transfer,
  settings,
]);

export const router = createRouter({
  routeTree,
  defaultPreload: "intent",
  // The router's own format is JSON, which would read a job named 007 or true as something else.
  parseSearch: (text) => Object.fromEntries(new URLSearchParams(text)),
  stringifySearch: toQueryString,
  defaultNotFoundComponent: () => (
    <Empty icon={Compass} title="There is no such page">
      <Link to="/" className="button">
        Go to the jobs
      </Link>
    </Empty>
  ),
  defaultErrorComponent: ({ error }) => (
    <Empty icon={TriangleAlert} title="This page could not be shown" text={String(error)}>
      <button type="button" className="button" onClick={() => location.reload()}>
        Reload
      </button>
    </Empty>
  ),
});

declare module "@tanstack/react-router" {
  interface Register {
    router: typeof router;
  }
}
