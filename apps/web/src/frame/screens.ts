import type { Role } from "@belfry/model";
import { type LinkProps, useLocation } from "@tanstack/react-router";
import {
  Activity,
  Bell,
  Braces,
  CalendarOff,
  ChartGantt,
  FolderSync,
  History,
  KeyRound,
  ListChecks,
  type LucideIcon,
  Package,
  ScrollText,
  Server,
  Settings2,
  Users,
  Workflow,
} from "lucide-react";

export interface Screen {
  to: NonNullable<LinkProps["to"]>;
  label: string;
  icon: LucideIcon;
}

/** The navigation and Ctrl-K, by group. On a telephone the first four stand in the bar, and the rest behind More. */
export const SCREENS: Record<string, Screen[]> = {
  Main: [
    { to: "/", label: "Jobs", icon: ListChecks },
    { to: "/runs", label: "Runs", icon: History },
    { to: "/timeline", label: "Timeline", icon: ChartGantt },
    { to: "/flows", label: "Flows", icon: Workflow },
    { to: "/feed", label: "Live feed", icon: Activity },
    { to: "/modules", label: "Modules", icon: Package },
  ],
  Resources: [
    { to: "/nodes", label: "Nodes & queues", icon: Server },
    { to: "/calendars", label: "Calendars", icon: CalendarOff },
    { to: "/variables", label: "Variables", icon: Braces },
    { to: "/secrets", label: "Secrets", icon: KeyRound },
    { to: "/alerts", label: "Alerts", icon: Bell },
  ],
  Admin: [
    { to: "/transfer", label: "Import & export", icon: FolderSync },
    { to: "/users", label: "Users & tokens", icon: Users },
    { to: "/audit", label: "Audit", icon: ScrollText },
    { to: "/settings", label: "Settings", icon: Settings2 },
  ],
};

export const ALL_SCREENS = Object.values(SCREENS).flat();

const ADMIN_ROUTES = ["/transfer", "/users", "/audit", "/settings", "/jobs/new", "/jobs/$name/edit"];

export const mayOpen = (role: Role, route: string) => role === "admin" || !ADMIN_ROUTES.includes(route);

/** The screen that the address lies under. A job's own pages belong to Jobs. */
export function useScreen(): Screen | undefined {
  const section = useLocation({ select: ({ pathname }) => `/${pathname.split("/")[1]}` });
  return ALL_SCREENS.find(({ to }) => to === (section === "/jobs" ? "/" : section));
}
