import "./jobs.css";
import type { JobView } from "@belfry/model";
import { keepPreviousData, useInfiniteQuery, useQuery } from "@tanstack/react-query";
import { Link, useNavigate, useSearch } from "@tanstack/react-router";
import { Plus } from "lucide-react";
import { useMemo } from "react";
import { reads } from "../api/reads.ts";
import { JobOrRun } from "../job/job-or-run.tsx";
import { PendingApprovals } from "../runs/pending-approvals.tsx";
import { EndlessList } from "../ui/endless-list.tsx";
import { Only } from "../ui/only.tsx";
import { SearchBox } from "../ui/search-box.tsx";
import { useSelection } from "../ui/selection.tsx";
import { Shortcut } from "../ui/shortcuts.tsx";
import { BulkActions } from "./bulk-actions.tsx";
import { JobFilters } from "./job-filters.tsx";
import { JobHeading, JobRow } from "./job-row.tsx";
import { NoJobs, NothingUpcoming } from "./no-jobs.tsx";

const nameOf = (job: JobView) => job.name;

export function JobsScreen() {
  const { q, tag, state, source, job, tab, run, line } = useSearch({ from: "/" });
  const filter = { q: q || undefined, tag, state, source };
  const navigate = useNavigate({ from: "/" });
  const jobs = useInfiniteQuery({ ...reads.jobs(filter), placeholderData: keepPreviousData });
  const { data: counts } = useQuery(reads.jobCounts);
  const names = useMemo(() => jobs.data?.map(nameOf) ?? [], [jobs.data]);
  const selection = useSelection(names, JSON.stringify(filter));

  return (
    <div className="split">
      <div className="pane">
        <div className="toolbar">
          <h1>Jobs</h1>
          {!!counts?.total && <JobFilters counts={counts} />}
          <SearchBox
            label="Search jobs"
            shortcut="/"
            value={q ?? ""}
            onChange={(words) => navigate({ search: (search) => ({ ...search, q: words }), replace: true })}
          />
          <Only for="admin">
            <Link to="/jobs/new" className="button primary" aria-label="New job">
              <Plus />
              <span>New job</span>
              <Shortcut keys="n" />
            </Link>
          </Only>
        </div>
        <PendingApprovals />
        {counts && !state && <NothingUpcoming {...counts} />}
        <EndlessList
          label="Jobs"
          query={jobs}
          keyOf={nameOf}
          heading={<JobHeading selection={selection} />}
          empty={counts && <NoJobs counts={counts} filter={filter} />}
        >
          {(item) => (
            <JobRow
              job={item}
              selected={item.name === job}
              ticked={selection.keys.has(item.name)}
              onTick={selection.toggle}
            />
          )}
        </EndlessList>
        {counts && !jobs.isPlaceholderData && (
          <BulkActions selection={selection} filter={filter} counts={counts} hasMore={jobs.hasNextPage} />
        )}
      </div>
      <JobOrRun
        job={job}
        tab={tab}
        run={run}
        line={line}
        onStarted={(id) => navigate({ search: (search) => ({ ...search, run: id, line: undefined }) })}
        onClose={() => navigate({ search: filter })}
      />
    </div>
  );
}
