import type { Role } from "@belfry/model";
import { Link, Outlet, useMatches } from "@tanstack/react-router";
import { Lock } from "lucide-react";
import { Empty } from "../ui/empty.tsx";
import { mayOpen } from "./screens.ts";

/** The screen at the address, if this role may open it. */
export function GuardedScreen({ signedInAs: role }: { signedInAs: Role }) {
  const isOpen = useMatches({ select: (matches) => matches.every(({ routeId }) => mayOpen(role, routeId)) });
  if (isOpen) return <Outlet />;
  return (
    <div className="pane">
      <h1 className="unseen">No access</h1>
      <Empty icon={Lock} title="This page is for admins" text={`Your role is ${role}. An admin can give you another.`}>
        <Link to="/" className="button">
          Go to the jobs
        </Link>
      </Empty>
    </div>
  );
}
