import type { JobView } from "@belfry/model";
import { keepPreviousData, useInfiniteQuery } from "@tanstack/react-query";
import { useNavigate, useSearch } from "@tanstack/react-router";
import { History, Search, SearchX } from "lucide-react";
import { reads } from "../api/reads.ts";
import { keyOf } from "../frame/root-route.ts";
import { BackfillButton } from "../run/backfill.tsx";
import { idOf, RunRow } from "../runs/run-row.tsx";
import { StatusFilter } from "../runs/status-filter.tsx";
import { Button } from "../ui/buttons.tsx";
import { Empty } from "../ui/empty.tsx";
import { EndlessList } from "../ui/endless-list.tsx";
import { useMay } from "../ui/may.ts";
import { RUN_STATUSES } from "../ui/status.tsx";

function LogSearch({ job }: { job: string }) {
  const navigate = useNavigate();
  return (
    <form
      className="search-box"
      action={(data) => navigate({ to: "/runs", search: { job, q: String(data.get("q")) } })}
    >
      <Search />
      <input type="search" name="q" aria-label="Search logs" placeholder="Search logs" maxLength={200} required />
    </form>
  );
}

export function JobHistory({ job }: { job: JobView }) {
  const search = useSearch({ strict: false });
  const status = keyOf(RUN_STATUSES, search.status);
  const navigate = useNavigate();
  const showOnly = (only?: string) => navigate({ to: ".", search: (rest): object => ({ ...rest, status: only }) });
  const runs = useInfiniteQuery({ ...reads.runs({ job: job.name, status }), placeholderData: keepPreviousData });
  const mayRun = useMay("operator");
  const empty = status ? (
    <Empty icon={SearchX} title="No run matches" text="None of this job's kept records has that status.">
      <Button onClick={() => showOnly()}>Show them all</Button>
    </Empty>
  ) : (
    <Empty icon={History} title="This job has never run" text={mayRun && "Press Run now to try it."} />
  );
  return (
    <>
      <div className="toolbar history-tools">
        <StatusFilter status={status} onChange={showOnly} />
        {job.schedules.length > 0 && <BackfillButton job={job.name} label="Run past slots…" />}
        <LogSearch job={job.name} />
      </div>
      <EndlessList label="History" query={runs} keyOf={idOf} empty={empty}>
        {(run) => <RunRow run={run} selected={run.id === search.run} withinJob />}
      </EndlessList>
    </>
  );
}
