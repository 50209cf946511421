import { isActive, type Run } from "@belfry/model";
import { useMutation } from "@tanstack/react-query";
import { StepForward } from "lucide-react";
import { at, request } from "../api/request.ts";
import { canResume } from "../run/run-flow.tsx";
import { runLook } from "../run/run-words.ts";
import { Time } from "../time/times.tsx";
import { Button } from "../ui/buttons.tsx";
import { Only } from "../ui/only.tsx";
import { StatusLabel } from "../ui/status.tsx";
import { mostUrgent } from "./flow-run.ts";
import { useShownFlow } from "./shown-flow.ts";

/** How the shown start stands, and the way on from where it stopped. */
export function RunSummary({ first }: { first: Run }) {
  const { jobs, steps, opened, open } = useShownFlow();
  const resume = useMutation({
    mutationFn: (run: Run) => request("POST", at`/runs/${run.id}/resume`),
    onSuccess: () => open({ job: opened.job }),
  });
  const leads = [...(steps?.values() ?? [])].map(({ lead }) => lead);
  const worst = mostUrgent(leads);
  if (!worst) return null;
  const stopped = leads.filter(canResume);
  const resumable = stopped.find(({ job }) => job === opened.job) ?? mostUrgent(stopped);
  const ended = leads.filter(({ status }) => !isActive(status) && status !== "skipped").length;
  return (
    <div className="flow-summary" role="status">
      <StatusLabel {...runLook(worst)} />
      <span className="muted clip" title={worst.reason ?? undefined}>
        <Time at={first.dueAt} /> · {ended} of {jobs.size} jobs ran
        {worst.reason && ` · ${worst.job}: ${worst.reason}`}
      </span>
      {resumable && (
        <Only for="operator">
          <Button icon={StepForward} disabled={resume.isPending} onClick={() => resume.mutate(resumable)}>
            <span className="clip">Resume from {resumable.job}</span>
          </Button>
        </Only>
      )}
    </div>
  );
}
