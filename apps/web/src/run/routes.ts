import { createRoute, lazyRouteComponent } from "@tanstack/react-router";
import { getParentRoute, type Search } from "../frame/root-route.ts";

/** The `line` of an address. Anything but a line's number is dropped. */
export const readLine = (text = "") => (/^[1-9]\d{0,14}$/.test(text) ? Number(text) : undefined);

export const runRoutes = [
  createRoute({
    getParentRoute,
    path: "/runs/$id",
    component: lazyRouteComponent(() => import("./run-screen.tsx"), "RunScreen"),
    validateSearch: (search: Search): { line?: number } => ({ line: readLine(search.line) }),
  }),
] as const;
