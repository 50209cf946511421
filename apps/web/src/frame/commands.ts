import type { Role, Status } from "@belfry/model";
import type { UseNavigateResult } from "@tanstack/react-router";
import { LogOut, type LucideIcon, Monitor, Moon, Pause, Play, Plus, Sun } from "lucide-react";
import { request, signedOut } from "../api/request.ts";
import type { Privilege } from "../ui/may.ts";
import { ALL_SCREENS, mayOpen } from "./screens.ts";
import { chooseTheme } from "./theme.ts";

export interface Command {
  label: string;
  icon: LucideIcon;
  /** Stands at the right, and is not searched. */
  hint?: string;
  /** Default: anybody may choose it. */
  needs?: Privilege;
  run(): unknown;
}

export const THEMES = [
  { name: "light", label: "Light theme", icon: Sun },
  { name: "dark", label: "Dark theme", icon: Moon },
  { name: "system", label: "System theme", icon: Monitor },
] as const;

export const pauseAll = (paused: boolean) => request("POST", paused ? "/pause" : "/resume");

export async function signOut() {
  await request("POST", "/logout");
  // Drafts of jobs are kept there.
  sessionStorage.clear();
  signedOut.set(true);
}

export function commandsFor({ paused }: Status, role: Role, navigate: UseNavigateResult<string>): Command[] {
  return [
    { label: "New job", icon: Plus, needs: "admin", run: () => navigate({ to: "/jobs/new" }) },
    ...ALL_SCREENS.filter(({ to }) => mayOpen(role, to)).map(({ to, label, icon }) => ({
      label,
      icon,
      hint: "Go to",
      run: () => navigate({ to }),
    })),
    {
      label: paused ? "Resume all" : "Pause all",
      icon: paused ? Play : Pause,
      needs: "operator",
      run: () => pauseAll(!paused),
    },
    ...THEMES.map(({ name, label, icon }) => ({ label, icon, run: () => chooseTheme(name) })),
    { label: "Sign out", icon: LogOut, run: signOut },
  ];
}
