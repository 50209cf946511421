import type { JobView, Revision } from "@belfry/model";
import { useInfiniteQuery, useMutation } from "@tanstack/react-query";
import { Undo2 } from "lucide-react";
import { useState } from "react";
import { reads } from "../api/reads.ts";
import { at, expecting, request } from "../api/request.ts";
import { Time } from "../time/times.tsx";
import { Button } from "../ui/buttons.tsx";
import { Loading } from "../ui/empty.tsx";
import { EndlessList } from "../ui/endless-list.tsx";
import { JobDiff } from "../ui/job-diff.tsx";
import { useMay } from "../ui/may.ts";
import { toast } from "../ui/toasts.tsx";
import { showJson } from "../ui/typed-values.ts";

const numberOf = ({ revision }: Revision) => String(revision);

function changedFields(before: Record<string, unknown>, after: Record<string, unknown>): string {
  const keys = Object.keys({ ...before, ...after }).filter((key) => showJson(before[key]) !== showJson(after[key]));
  return keys.join(", ") || "nothing";
}

const rollBack = ({ name, revision: present }: JobView, revision: number) =>
  request<JobView>("POST", at`/jobs/${name}/rollback`, { revision }, expecting(present));

function RollBackButton({ job, revision }: { job: JobView; revision: number }) {
  const { mutate, isPending } = useMutation({
    async mutationFn() {
      const after = await rollBack(job, revision);
      toast(`${job.name} is as it was in revision ${revision}.`, { undo: () => rollBack(after, job.revision) });
    },
  });
  if (!useMay("admin")) return null;
  return (
    <Button icon={Undo2} disabled={isPending} onClick={() => mutate()}>
      Roll back
    </Button>
  );
}

interface Compared {
  saved: Revision;
  /** Absent for the first, and while its page is not read. */
  previous?: Revision;
  latest: Revision;
}

function Changes({ saved, previous, latest }: Compared) {
  const [fromLatest, setFromLatest] = useState(false);
  const ownChanges =
    previous || saved.revision === 1 ? <JobDiff before={previous?.job ?? null} after={saved.job} /> : <Loading />;
  return (
    <div className="revision-changes">
      {saved !== latest && (
        <div className="actions">
          <button type="button" className="chip" aria-pressed={!fromLatest} onClick={() => setFromLatest(false)}>
            What it changed
          </button>
          <button type="button" className="chip" aria-pressed={fromLatest} onClick={() => setFromLatest(true)}>
            What a rollback would change
          </button>
        </div>
      )}
      {/* A rollback keeps the present name. */}
      {fromLatest ? <JobDiff before={latest.job} after={{ ...saved.job, name: latest.job.name }} /> : ownChanges}
    </div>
  );
}

function RevisionRow({ job, ...compared }: Compared & { job: JobView }) {
  const { saved, previous } = compared;
  const isCurrent = saved.revision === job.revision;
  const [open, setOpen] = useState(isCurrent);
  return (
    <div className="revision">
      <details open={open} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
        <summary>
          <strong>Revision {saved.revision}</strong>
          <span className="muted clip">
            <Time at={saved.savedAt} />
            {previous && ` · changed ${changedFields(previous.job, saved.job)}`}
            {saved.revision === 1 && " · created"}
          </span>
        </summary>
        {open && <Changes {...compared} />}
      </details>
      {isCurrent && <span className="tag">Current</span>}
      {!isCurrent && !job.source?.watched && <RollBackButton job={job} revision={saved.revision} />}
    </div>
  );
}

export function JobRevisions({ job }: { job: JobView }) {
  const revisions = useInfiniteQuery(reads.revisions(job.name));
  const all = revisions.data ?? [];
  return (
    <EndlessList label="Revisions" query={revisions} keyOf={numberOf} empty={null}>
      {(saved) => (
        <RevisionRow
          job={job}
          saved={saved}
          previous={all.find((other) => other.revision < saved.revision)}
          latest={all[0] ?? saved}
        />
      )}
    </EndlessList>
  );
}
