import { useNavigate, useSearch } from "@tanstack/react-router";
import { RunView } from "../run/run-view.tsx";
import { Inspector } from "../ui/inspector.tsx";
import { SearchBox } from "../ui/search-box.tsx";
import { LogSearch } from "./log-search.tsx";
import { PendingApprovals } from "./pending-approvals.tsx";
import { RunFilters } from "./run-filters.tsx";
import { RunList } from "./run-list.tsx";

export function RunsScreen() {
  const search = useSearch({ from: "/runs" });
  const { job, status, node, from, until, q = "", run, line } = search;
  const filter = { job: job || undefined, status, node, from, until };
  const sought = q.trim();
  const navigate = useNavigate({ from: "/runs" });
  const narrow = (change: typeof search) => navigate({ search: (now) => ({ ...now, ...change }), replace: true });
  const open = (id?: string) => navigate({ search: (now) => ({ ...now, run: id, line: undefined }) });

  return (
    <div className="split">
      <div className="pane">
        <div className="toolbar runs-toolbar">
          <h1>Runs</h1>
          <RunFilters filter={filter} onChange={narrow} />
          <SearchBox label="Search the logs" shortcut="/" value={q} onChange={(words) => narrow({ q: words })} />
        </div>
        <PendingApprovals />
        {sought ? (
          <LogSearch key={JSON.stringify([sought, filter])} q={sought} filter={filter} />
        ) : (
          <RunList filter={filter} opened={run} />
        )}
      </div>
      {run && (
        <Inspector label="Run" subject={run} onClose={() => open()}>
          <RunView key={run} id={run} line={line} sought={sought} onStarted={open} />
        </Inspector>
      )}
    </div>
  );
}
