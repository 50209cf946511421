import type { RunStatus } from "@belfry/model";
import { keepPreviousData, useInfiniteQuery } from "@tanstack/react-query";
import { Link, useNavigate, useSearch } from "@tanstack/react-router";
import { History, SearchX } from "lucide-react";
import { useId } from "react";
import { reads } from "../api/reads.ts";
import { JobNames } from "../job/job-names.tsx";
import { RunView } from "../run/run-view.tsx";
import { Empty } from "../ui/empty.tsx";
import { EndlessList } from "../ui/endless-list.tsx";
import { Inspector } from "../ui/inspector.tsx";
import { SearchBox } from "../ui/search-box.tsx";
import { RUN_STATUSES } from "../ui/status.tsx";
import { PendingApprovals } from "./pending-approvals.tsx";
import { idOf, RunHeading, RunRow } from "./run-row.tsx";

function NoRuns({ filtered }: { filtered: boolean }) {
  return filtered ? (
    <Empty icon={SearchX} title="No run matches" text="Give a job's whole name, or another status.">
      <Link to="/runs" className="button">
        Clear the filters
      </Link>
    </Empty>
  ) : (
    <Empty icon={History} title="Nothing has run yet" text="Every slot will leave a record here, even a skipped one.">
      <Link to="/" className="button">
        Go to the jobs
      </Link>
    </Empty>
  );
}

export function RunsScreen() {
  const { job, status, run } = useSearch({ from: "/runs" });
  const navigate = useNavigate({ from: "/runs" });
  const runs = useInfiniteQuery({ ...reads.runs({ job, status }), placeholderData: keepPreviousData });
  const namesId = useId();

  return (
    <div className="split">
      <div className="pane">
        <div className="toolbar">
          <h1>Runs</h1>
          <SearchBox
            label="Job name"
            list={namesId}
            value={job ?? ""}
            onChange={(name) => navigate({ search: (search) => ({ ...search, job: name }), replace: true })}
          />
          <JobNames id={namesId} typed={job} />
          <select
            aria-label="Status"
            value={status ?? ""}
            onChange={(event) => navigate({ search: { job, run, status: event.target.value as RunStatus } })}
          >
            <option value="">Any status</option>
            {Object.entries(RUN_STATUSES).map(([value, { word }]) => (
              <option key={value} value={value}>
                {word}
              </option>
            ))}
          </select>
        </div>
        <PendingApprovals />
        <EndlessList
          label="Runs"
          query={runs}
          keyOf={idOf}
          heading={<RunHeading />}
          empty={<NoRuns filtered={!!(job || status)} />}
        >
          {(item) => <RunRow run={item} selected={item.id === run} />}
        </EndlessList>
      </div>
      {run && (
        <Inspector label="Run" subject={run} onClose={() => navigate({ search: { job, status } })}>
          <RunView key={run} id={run} onStarted={(id) => navigate({ search: { job, status, run: id } })} />
        </Inspector>
      )}
    </div>
  );
}
