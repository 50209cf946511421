import { isActive, type Run } from "@belfry/model";
import { useQuery } from "@tanstack/react-query";
import { Link } from "@tanstack/react-router";
import { StepForward } from "lucide-react";
import { reads } from "../api/reads.ts";
import { at } from "../api/request.ts";
import { Button } from "../ui/buttons.tsx";
import { useMay } from "../ui/may.ts";
import { FlowLink } from "./flow-link.tsx";
import { startRuns, useStart } from "./start-run.ts";

export function canResume(run: Run): boolean {
  const isIncompleteJoin = run.trigger === "chain" && !run.upstream;
  return !isActive(run.status) && run.status !== "succeeded" && !run.dryRun && !run.lastSlot && !isIncompleteJoin;
}

/** A run's place in its flow, if it has one. */
export function RunFlow({ run, onStarted }: { run: Run; onStarted(id: string): void }) {
  const { data: job } = useQuery(reads.job(run.job));
  const resume = useStart<void>(() => startRuns(at`/runs/${run.id}/resume`), onStarted);
  const mayResume = useMay("operator");
  if (!run.upstream && run.trigger !== "chain" && !job?.followers.length) return null;
  return (
    <div className="run-flow actions">
      <span className="spring muted">
        {run.upstream ? (
          <>
            Follows{" "}
            <Link to="/runs/$id" params={{ id: run.upstream.id }} className="link">
              {run.upstream.job}
            </Link>
          </>
        ) : (
          "Part of a flow"
        )}
      </span>
      <FlowLink job={run.job} flowId={run.flowId} />
      {mayResume && canResume(run) && (
        <Button
          look="primary"
          icon={StepForward}
          title="Run this job again in the same flow, and then what follows it"
          disabled={resume.isPending}
          onClick={() => resume.mutate()}
        >
          Resume
        </Button>
      )}
    </div>
  );
}
