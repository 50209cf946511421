import type { JobView, Revision } from "@belfry/model";
import { useInfiniteQuery, useMutation } from "@tanstack/react-query";
import { Undo2 } from "lucide-react";
import { reads } from "../api/reads.ts";
import { at, expecting, request } from "../api/request.ts";
import { Time } from "../time/times.tsx";
import { Button } from "../ui/buttons.tsx";
import { EndlessList } from "../ui/endless-list.tsx";
import { toast } from "../ui/toasts.tsx";
import { showJson } from "../ui/typed-values.ts";

const numberOf = ({ revision }: Revision) => String(revision);

function changedFields(before: Record<string, unknown>, after: Record<string, unknown>): string[] {
  return Object.keys({ ...before, ...after }).filter((key) => showJson(before[key]) !== showJson(after[key]));
}

export function JobRevisions({ job }: { job: JobView }) {
  const revisions = useInfiniteQuery(reads.revisions(job.name));
  const rollBack = useMutation({
    mutationFn: (revision: number) =>
      request("POST", at`/jobs/${job.name}/rollback`, { revision }, expecting(job.revision)),
    onSuccess: (_answer, revision) => toast(`${job.name} is as it was in revision ${revision}.`),
  });
  return (
    <EndlessList label="Revisions" query={revisions} keyOf={numberOf} empty={null}>
      {({ revision, savedAt, job: saved }) => {
        const previous = revisions.data?.find((other) => other.revision < revision);
        return (
          <div className="revision">
            <details>
              <summary>
                <strong>Revision {revision}</strong>
                <span className="muted clip">
                  <Time at={savedAt} />
                  {previous && ` · changed ${changedFields(previous.job, saved).join(", ")}`}
                </span>
              </summary>
              <pre className="code">{showJson(saved)}</pre>
            </details>
            {revision === job.revision ? (
              <span className="tag">Current</span>
            ) : (
              <Button icon={Undo2} disabled={rollBack.isPending} onClick={() => rollBack.mutate(revision)}>
                Roll back
              </Button>
            )}
          </div>
        );
      }}
    </EndlessList>
  );
}
