import "./jobs.css";
import type { JobView } from "@belfry/model";
import { keepPreviousData, useInfiniteQuery, useQuery } from "@tanstack/react-query";
import { Link, useNavigate, useSearch } from "@tanstack/react-router";
import { FolderSync, Plus, SearchX } from "lucide-react";
import { reads } from "../api/reads.ts";
import { JobInspector } from "../job/job-inspector.tsx";
import { RunView } from "../run/run-view.tsx";
import { PendingApprovals } from "../runs/pending-approvals.tsx";
import { Empty } from "../ui/empty.tsx";
import { EndlessList } from "../ui/endless-list.tsx";
import { Inspector } from "../ui/inspector.tsx";
import { SearchBox } from "../ui/search-box.tsx";
import { FirstJobs } from "./first-jobs.tsx";
import { JobFilters } from "./job-filters.tsx";
import { JobHeading, JobRow } from "./job-row.tsx";

const nameOf = (job: JobView) => job.name;

function NoMatch() {
  return (
    <Empty icon={SearchX} title="No job matches" text="Try other words, or look at all jobs.">
      <Link to="/" className="button">
        Clear the filters
      </Link>
    </Empty>
  );
}

export function JobsScreen() {
  const { q, tag, state, job, tab, run } = useSearch({ from: "/" });
  const navigate = useNavigate({ from: "/" });
  const jobs = useInfiniteQuery({ ...reads.jobs({ q, tag, state }), placeholderData: keepPreviousData });
  const { data: counts } = useQuery(reads.jobCounts);
  const opened = run || job;

  return (
    <div className="split">
      <div className="pane">
        <div className="toolbar">
          <h1>Jobs</h1>
          {!!counts?.total && <JobFilters counts={counts} />}
          <SearchBox
            label="Search jobs"
            value={q ?? ""}
            onChange={(words) => navigate({ search: (search) => ({ ...search, q: words }), replace: true })}
          />
          <Link to="/transfer" className="button square" aria-label="Import and export" title="Import and export">
            <FolderSync />
          </Link>
          <Link to="/jobs/new" className="button primary" aria-label="New job">
            <Plus />
            <span>New job</span>
          </Link>
        </div>
        <PendingApprovals />
        <EndlessList
          label="Jobs"
          query={jobs}
          keyOf={nameOf}
          heading={<JobHeading />}
          empty={counts && (counts.total === 0 ? <FirstJobs /> : (q || tag || state) && <NoMatch />)}
        >
          {(item) => <JobRow job={item} selected={item.name === job} />}
        </EndlessList>
      </div>
      {opened && (
        <Inspector label={run ? "Run" : "Job"} subject={opened} onClose={() => navigate({ search: { q, tag, state } })}>
          {run ? (
            <RunView
              key={run}
              id={run}
              onStarted={(id) => navigate({ search: (search) => ({ ...search, run: id }) })}
            />
          ) : (
            <JobInspector key={opened} name={opened} tab={tab ?? "overview"} />
          )}
        </Inspector>
      )}
    </div>
  );
}
