import type { JobView } from "@belfry/model";
import { Link } from "@tanstack/react-router";
import { Play } from "lucide-react";
import { memo } from "react";
import { causeOf, JobPause, NextRun } from "../job/job-state.tsx";
import { useOpenRun } from "../job/open-run.ts";
import { useStartRun } from "../run/start-run.ts";
import { Button } from "../ui/buttons.tsx";
import { JOB_STATES, RUN_STATUSES } from "../ui/status.tsx";
import { RunBars } from "./run-bars.tsx";

const TAGS_SHOWN = 2;

export function JobHeading() {
  return (
    <div className="job-row heading" aria-hidden>
      <span className="job-name">Job</span>
      <span className="job-schedule">Schedule</span>
      <span className="job-next">Next run</span>
      <span className="job-bars">Recent runs</span>
    </div>
  );
}

export const JobRow = memo(function JobRow({ job, selected }: { job: JobView; selected: boolean }) {
  const openRun = useOpenRun(job.name);
  const start = useStartRun(job.name, openRun);
  const busy = (["running", "waiting"] as const).find((status) => job.recentRuns.some((run) => run.status === status));
  const { icon: Icon, word, tone } = busy ? RUN_STATUSES[busy] : JOB_STATES[job.state];
  const cause = causeOf(job);
  return (
    <div className={`row job-row ${selected ? "selected" : ""}`}>
      <Icon className={`job-icon ${tone}`} role="img" aria-label={word} />
      <div className="job-name">
        <Link
          from="/"
          search={(search) => ({ ...search, job: job.name, run: undefined })}
          className="row-link clip"
          title={job.description}
        >
          {job.name}
        </Link>
        {job.tags.slice(0, TAGS_SHOWN).map((tag) => (
          <Link key={tag} from="/" search={(search) => ({ ...search, tag })} className="tag clip">
            {tag}
          </Link>
        ))}
        {job.tags.length > TAGS_SHOWN && <span className="tag">+{job.tags.length - TAGS_SHOWN}</span>}
      </div>
      <span className="job-schedule clip muted" title={`${job.scheduleText} (${job.timezone})`}>
        {job.scheduleText}
      </span>
      <span className="job-next clip">
        <NextRun job={job} />
      </span>
      <RunBars runs={job.recentRuns} onOpen={openRun} />
      <div className="job-buttons">
        <JobPause job={job} />
        <Button
          icon={Play}
          aria-label="Run now"
          title="Run now"
          disabled={start.isPending}
          onClick={() => start.mutate({})}
        >
          <span>Run now</span>
        </Button>
      </div>
      {cause && <p className={`job-cause clip ${cause.tone}`}>{cause.text}</p>}
    </div>
  );
});
