import { createRouter, Link } from "@tanstack/react-router";
import { Compass, TriangleAlert } from "lucide-react";
import { alertRoutes } from "./alerts/routes.ts";
import { BASE_PATH } from "./api/base-path.ts";
import { toQueryString } from "./api/request.ts";
import { auditRoutes } from "./audit/routes.ts";
import { calendarRoutes } from "./calendars/routes.ts";
import { editorRoutes } from "./editor/routes.ts";
import { feedRoutes } from "./feed/routes.ts";
import { flowRoutes } from "./flows/routes.ts";
import { rootRoute } from "./frame/root-route.ts";
import { jobRoutes } from "./job/routes.ts";
import { jobsRoutes } from "./jobs/routes.ts";
import { moduleRoutes } from "./modules/routes.ts";
import { nodeRoutes } from "./nodes/routes.ts";
import { runRoutes } from "./run/routes.ts";
import { runsRoutes } from "./runs/routes.ts";
import { secretRoutes } from "./secrets/routes.ts";
import { settingsRoutes } from "./settings/routes.ts";
import { timelineRoutes } from "./timeline/routes.ts";
import { transferRoutes } from "./transfer/routes.ts";
import { Empty, Loading } from "./ui/empty.tsx";
import { userRoutes } from "./users/routes.ts";
import { variableRoutes } from "./variables/routes.ts";

const routeTree = rootRoute.addChildren([
  ...jobsRoutes,
  ...editorRoutes,
  ...runsRoutes,
  ...runRoutes,
  ...flowRoutes,
  ...nodeRoutes,
  ...calendarRoutes,
  ...variableRoutes,
  ...transferRoutes,
  ...settingsRoutes,
  ...timelineRoutes,
  ...feedRoutes,
  ...moduleRoutes,
  ...secretRoutes,
  ...alertRoutes,
  ...userRoutes,
  ...auditRoutes,
  ...jobRoutes,
]);

export const router = createRouter({
  routeTree,
  basepath: BASE_PATH || "/",
  defaultPendingComponent: Loading,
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
