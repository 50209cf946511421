import { type LinkProps, useLocation } from "@tanstack/react-router";
import {
  Braces,
  CalendarOff,
  FolderSync,
  History,
  ListChecks,
  type LucideIcon,
  Server,
  Settings2,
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
    { to: "/flows", label: "Flows", icon: Workflow },
  ],
  Resources: [
    { to: "/nodes", label: "Nodes & queues", icon: Server },
    { to: "/calendars", label: "Calendars", icon: CalendarOff },
    { to: "/variables", label: "Variables", icon: Braces },
  ],
  Admin: [
    { to: "/transfer", label: "Import & export", icon: FolderSync },
    { to: "/settings", label: "Settings", icon: Settings2 },
  ],
};

export const ALL_SCREENS = Object.values(SCREENS).flat();

/** The screen that the address lies under. A job's own pages belong to Jobs. */
export function useScreen(): Screen | undefined {
  const section = useLocation({ select: ({ pathname }) => `/${pathname.split("/")[1]}` });
  return ALL_SCREENS.find(({ to }) => to === (section === "/jobs" ? "/" : section));
}
