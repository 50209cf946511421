import { RunView } from "../run/run-view.tsx";
import { Inspector } from "../ui/inspector.tsx";
import { JobInspector, type JobTab } from "./job-inspector.tsx";

interface JobOrRunProps {
  job?: string;
  tab?: JobTab;
  run?: string;
  line?: number;
  onStarted(id: string): void;
  onClose(): void;
}

/** The pane beside a list of jobs: the open run, or else the open job. */
export function JobOrRun({ job, tab = "overview", run, line, onStarted, onClose }: JobOrRunProps) {
  const opened = run || job;
  if (!opened) return null;
  return (
    <Inspector label={run ? "Run" : "Job"} subject={opened} onClose={onClose}>
      {run ? (
        <RunView key={run} id={run} line={line} onStarted={onStarted} />
      ) : (
        <JobInspector key={opened} name={opened} tab={tab} />
      )}
    </Inspector>
  );
}
