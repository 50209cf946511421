import "./job.css";
import type { JobView } from "@belfry/model";
import { useQuery } from "@tanstack/react-query";
import { lazy, Suspense } from "react";
import { reads } from "../api/reads.ts";
import { isRefusal } from "../api/request.ts";
import { Crumb } from "../ui/crumb.tsx";
import { Loading, Unread } from "../ui/empty.tsx";
import { OpenAsPage } from "../ui/open-as-page.tsx";
import { jobLook, StatusLabel } from "../ui/status.tsx";
import { Tabs } from "../ui/tabs.tsx";
import { JobActions } from "./job-actions.tsx";
import { JobHistory } from "./job-history.tsx";
import { JobOverview } from "./job-overview.tsx";
import { OwnedNote } from "./job-owner.tsx";
import { JobRevisions } from "./job-revisions.tsx";

const JobCharts = lazy(() => import("./job-charts.tsx"));

function Charts({ job }: { job: JobView }) {
  return (
    <Suspense fallback={<Loading />}>
      <JobCharts job={job} />
    </Suspense>
  );
}

/** A page has room for the charts beside the overview. */
function Overview({ job, wholePage }: { job: JobView; wholePage?: boolean }) {
  return (
    <div className="scroller">
      <div className={wholePage ? "job-columns" : undefined}>
        <JobOverview job={job} />
        {wholePage && <Charts job={job} />}
      </div>
    </div>
  );
}

const PAGE_TABS = {
  overview: { label: "Overview", Content: Overview },
  history: { label: "History", Content: JobHistory },
  revisions: { label: "Revisions", Content: JobRevisions },
};

export const JOB_TABS = {
  ...PAGE_TABS,
  charts: {
    label: "Charts",
    Content: ({ job }: { job: JobView }) => (
      <div className="scroller">
        <Charts job={job} />
      </div>
    ),
  },
};
export type JobTab = keyof typeof JOB_TABS;

export function JobInspector({ name, tab, wholePage }: { name: string; tab: JobTab; wholePage?: boolean }) {
  const { data: job, error } = useQuery(reads.job(name));
  if (!job || isRefusal(error, "notFound")) return <Unread error={error} />;

  const pageTab = tab === "charts" ? "overview" : tab;
  const { Content } = JOB_TABS[wholePage ? pageTab : tab];
  return (
    <>
      <header className="item-header">
        {wholePage && <Crumb to="/" label="Jobs" />}
        {wholePage ? <h1 className="clip">{name}</h1> : <h2 className="clip">{name}</h2>}
        <StatusLabel {...jobLook(job)} />
        {!wholePage && (
          <OpenAsPage
            to="/jobs/$name"
            params={{ name }}
            search={{ tab: pageTab === "overview" ? undefined : pageTab }}
          />
        )}
      </header>
      <JobActions job={job} />
      {job.source?.watched && <OwnedNote source={job.source} />}
      {wholePage ? (
        <Tabs label="About this job" tabs={PAGE_TABS} current={pageTab} />
      ) : (
        <Tabs label="About this job" tabs={JOB_TABS} current={tab} />
      )}
      {wholePage && <h2 className="unseen">{PAGE_TABS[pageTab].label}</h2>}
      <Content job={job} wholePage={wholePage} />
    </>
  );
}
