import type { JobView } from "@belfry/model";
import { useInfiniteQuery } from "@tanstack/react-query";
import { History } from "lucide-react";
import { reads } from "../api/reads.ts";
import { BackfillButton } from "../run/backfill.tsx";
import { idOf, RunRow } from "../runs/run-row.tsx";
import { Empty } from "../ui/empty.tsx";
import { EndlessList } from "../ui/endless-list.tsx";

export function JobHistory({ job }: { job: JobView }) {
  const runs = useInfiniteQuery(reads.runs({ job: job.name }));
  return (
    <>
      <EndlessList
        label="History"
        query={runs}
        keyOf={idOf}
        empty={<Empty icon={History} title="This job has never run" text="Press Run now to try it." />}
      >
        {(run) => <RunRow run={run} withinJob />}
      </EndlessList>
      {job.schedules.length > 0 && (
        <footer className="job-footer">
          <BackfillButton job={job.name} label="Run past slots…" />
        </footer>
      )}
    </>
  );
}
