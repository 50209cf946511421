import { isFailure, type JobView } from "@belfry/model";
import { useMutation, useQuery } from "@tanstack/react-query";
import { reads } from "../api/reads.ts";
import { at, request } from "../api/request.ts";
import { Countdown, Time } from "../time/times.tsx";
import { PauseSwitch } from "../ui/buttons.tsx";
import { type Look, RUN_STATUSES } from "../ui/status.tsx";

/** Why a job is failing or cannot run. While it is tried again, the last failure still speaks. */
export function causeOf(job: JobView): { text: string; tone: Look["tone"] } | null {
  const isFailing = job.state === "failing";
  if (job.problem) return { text: `Held up: ${job.problem}`, tone: isFailing ? "bad" : "warn" };
  if (!isFailing) return null;
  const failure = [job.lastRun, ...job.recentRuns].find((run) => run && !run.dryRun && isFailure(run.status));
  const text = failure ? `${RUN_STATUSES[failure.status].word}: ${failure.reason}` : "Its last run failed.";
  return { text, tone: "bad" };
}

function whyNoNextRun(job: JobView, allPaused: boolean): string | undefined {
  if (!job.enabled) return "Disabled";
  if (job.paused || (allPaused && job.nextRunAt)) return "Paused";
  if (job.nextRunAt) return undefined;
  if (job.schedules.length === 0 && job.after.length > 0)
    return `After ${[...new Set(job.after.map((link) => link.job))].join(", ")}`;
  if (job.schedules.length === 0 && job.hook && job.action.type !== "heartbeat") return "By its hook";
  if (job.state === "ended") return "Ended";
  return job.schedules.some((schedule) => schedule.afterFinish) ? "After this run" : "Not scheduled";
}

export function NextRun({ job }: { job: JobView }) {
  const { data: allPaused = false } = useQuery({ ...reads.status, select: (status) => status.paused });
  const why = whyNoNextRun(job, allPaused);
  if (why || !job.nextRunAt) return <span className="muted">{why}</span>;
  return (
    <>
      <Time at={job.nextRunAt} /> <Countdown to={job.nextRunAt} />
    </>
  );
}

export function JobPause({ job }: { job: JobView }) {
  const { mutate } = useMutation({
    mutationFn: (paused: boolean) => request("POST", at`/jobs/${job.name}/${paused ? "pause" : "resume"}`),
  });
  return <PauseSwitch name={job.name} paused={job.paused} onChange={mutate} />;
}
