import { useMutation } from "@tanstack/react-query";
import { Link, useLocation } from "@tanstack/react-router";
import { CalendarOff, History, KeyRound, ListChecks, LogOut, Server, Settings2, Workflow } from "lucide-react";
import { request, signedOut } from "../api/request.ts";
import { ApprovalCount } from "../runs/pending-approvals.tsx";

const SCREENS = [
  { to: "/", label: "Jobs", icon: ListChecks },
  { to: "/flows", label: "Flows", icon: Workflow },
  { to: "/runs", label: "Runs", icon: History },
  {
    to: "/nodes",
    label: (
      <span>
        Nodes<span className="when-wide"> & queues</span>
      </span>
    ),
    icon: Server,
  },
  { to: "/calendars", label: "Calendars", icon: CalendarOff },
  { to: "/variables", label: "Variables", icon: KeyRound },
  { to: "/settings", label: "Settings", icon: Settings2 },
] as const;

export function Navigation() {
  const inEditor = useLocation({ select: ({ pathname }) => pathname.startsWith("/jobs/") });
  const signOut = useMutation({
    async mutationFn() {
      await request("POST", "/logout");
      // Drafts of jobs are kept there.
      sessionStorage.clear();
      signedOut.set(true);
    },
  });
  return (
    <nav className="navigation">
      {SCREENS.map(({ to, label, icon: Icon }) => (
        <Link key={to} to={to} className={to === "/" && inEditor ? "active" : ""}>
          <Icon />
          {label}
          {to === "/runs" && <ApprovalCount />}
        </Link>
      ))}
      <button type="button" onClick={() => signOut.mutate()}>
        <LogOut />
        Sign out
      </button>
    </nav>
  );
}
