import type { JobView, Source } from "@belfry/model";
import { Link } from "@tanstack/react-router";
import { Blocks, FileCode2, Import, Play } from "lucide-react";
import { memo } from "react";
import { causeOf, JobPause, NextRun } from "../job/job-state.tsx";
import { useOpenRun } from "../job/open-run.ts";
import { useStartRun } from "../run/start-run.ts";
import { Button } from "../ui/buttons.tsx";
import { Only } from "../ui/only.tsx";
import { SelectAll, type Selection, Tick } from "../ui/selection.tsx";
import { jobLook, RUN_STATUSES } from "../ui/status.tsx";
import { RunBars } from "./run-bars.tsx";

const TAGS_SHOWN = 2;

const SOURCE_KINDS = {
  file: { icon: FileCode2, words: "From the file" },
  module: { icon: Blocks, words: "From the module" },
  import: { icon: Import, words: "Imported from" },
};

export function JobHeading({ selection }: { selection: Selection }) {
  return (
    <div className="job-row heading">
      <SelectAll selection={selection} noun="jobs" />
      <span className="job-name">Job</span>
      <span className="job-state">
        <span>State</span>
      </span>
      <span className="job-schedule">Schedule</span>
      <span className="job-next">Next run</span>
      <span className="job-bars">Recent runs</span>
    </div>
  );
}

function SourceTag({ source: { kind, name } }: { source: Source }) {
  const { icon: Icon, words } = SOURCE_KINDS[kind];
  return (
    <Link
      from="/"
      search={(search) => ({ ...search, source: `${kind}:${name}` })}
      className="tag source"
      title={`${words} ${name}`}
    >
      <Icon role="img" aria-label={words} />
      <span className="clip">{name.replace(/.*[/\\](?=.)/, "")}</span>
    </Link>
  );
}

interface JobRowProps {
  job: JobView;
  /** It is open in the inspector. */
  selected: boolean;
  ticked: boolean;
  onTick: Selection["toggle"];
}

export const JobRow = memo(function JobRow({ job, selected, ticked, onTick }: JobRowProps) {
  const openRun = useOpenRun(job.name);
  const start = useStartRun(job.name, openRun);
  const busy = (["running", "waiting"] as const).find((status) => job.recentRuns.some((run) => run.status === status));
  const { icon: Icon, word, tone } = busy ? RUN_STATUSES[busy] : jobLook(job);
  const cause = causeOf(job);
  return (
    <div className={`row job-row ${selected ? "selected" : ""}`}>
      <Tick name={job.name} ticked={ticked} onTick={onTick} />
      <span className="job-state status muted" title={word}>
        <Icon className={tone} />
        <span>{word}</span>
      </span>
      <div className="job-name">
        <Link
          from="/"
          search={(search) => ({ ...search, job: job.name, run: undefined, line: undefined })}
          className="row-link clip"
          title={job.description}
        >
          {job.name}
        </Link>
        {job.source && <SourceTag source={job.source} />}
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
        <Only for="operator">
          <Button
            icon={Play}
            aria-label="Run now"
            title="Run now"
            disabled={start.isPending}
            onClick={() => start.mutate({})}
          >
            <span>Run now</span>
          </Button>
        </Only>
      </div>
      {(cause || job.warning) && (
        <div className="job-cause">
          {cause && (
            <p className={`clip ${cause.tone}`} title={cause.text}>
              {cause.text}
            </p>
          )}
          {job.warning && (
            <p className="clip warn" title={job.warning}>
              {job.warning}
            </p>
          )}
        </div>
      )}
    </div>
  );
});
