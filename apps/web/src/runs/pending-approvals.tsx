import { useQuery } from "@tanstack/react-query";
import { Link } from "@tanstack/react-router";
import { UserCheck } from "lucide-react";
import { reads } from "../api/reads.ts";
import { formatCount } from "../ui/counts.ts";
import { Only } from "../ui/only.tsx";

const SHOWN = 3;

/** Above a list, beside which each opens. Those that have waited longest come first. */
export function PendingApprovals() {
  const { data: runs = [] } = useQuery(reads.approvals);
  if (runs.length === 0) return null;
  return (
    <section className="approvals" aria-label="Pending approvals">
      {runs.slice(0, SHOWN).map((run) => (
        <Link key={run.id} to="." search={(search) => ({ ...search, run: run.id, line: undefined })}>
          <UserCheck className="warn" />
          <strong className="clip">{run.job}</strong>
          <span className="clip spring muted">{run.reason}</span>
          <Only for="operator">
            <span className="button">Decide</span>
          </Only>
        </Link>
      ))}
      {runs.length > SHOWN && (
        <Link to="/runs" search={{ status: "waiting" }} className="muted">
          And {formatCount(runs.length - SHOWN)} more, among the waiting runs
        </Link>
      )}
    </section>
  );
}

export function ApprovalCount() {
  const { data: runs = [] } = useQuery(reads.approvals);
  if (runs.length === 0) return null;
  const words = `${formatCount(runs.length)} waiting for approval`;
  return (
    <span className="badge" role="img" aria-label={words} title={words}>
      {formatCount(runs.length)}
    </span>
  );
}
