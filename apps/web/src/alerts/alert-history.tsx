import { type Alert, quote } from "@belfry/model";
import { keepPreviousData, useInfiniteQuery } from "@tanstack/react-query";
import { useNavigate, useSearch } from "@tanstack/react-router";
import { useId } from "react";
import { POLLED_AT_TOP } from "../api/polling.ts";
import { paged } from "../api/reads.ts";
import { JobNames } from "../job/job-names.tsx";
import { Unread } from "../ui/empty.tsx";
import { PageSection } from "../ui/page-section.tsx";
import { SearchBox } from "../ui/search-box.tsx";
import { AlertRow } from "./alert-row.tsx";

export function AlertHistory() {
  const { job = "" } = useSearch({ from: "/alerts" });
  const navigate = useNavigate({ from: "/alerts" });
  const seek = (job: string) => navigate({ search: (now) => ({ ...now, job }), replace: true });
  const namesId = useId();
  const query = useInfiniteQuery({
    ...paged<Alert>(["instance"], "/alerts", { job: job.trim(), limit: 25 }),
    ...POLLED_AT_TOP,
    placeholderData: keepPreviousData,
  });
  const alerts = query.data;
  return (
    <PageSection
      title="History"
      about="Newest first, with how each delivery stands."
      button={<SearchBox label="Job name" list={namesId} value={job} onChange={seek} />}
    >
      <JobNames id={namesId} typed={job} />
      {!alerts && <Unread error={query.error} />}
      {alerts?.length === 0 && (
        <p className="card none">{job ? `No alert about a job named ${quote(job)}.` : "No alerts yet."}</p>
      )}
      {alerts && alerts.length > 0 && (
        <div className="card">
          <ul aria-label="History" className="card-rows">
            {alerts.map((alert) => (
              <AlertRow key={alert.id} alert={alert} />
            ))}
          </ul>
          {query.hasNextPage && (
            <button type="button" className="link show-more" onClick={() => query.fetchNextPage()}>
              Show older alerts
            </button>
          )}
        </div>
      )}
    </PageSection>
  );
}
