import { useNavigate, useParams, useSearch } from "@tanstack/react-router";
import { RunView } from "../run/run-view.tsx";
import { Inspector } from "../ui/inspector.tsx";
import { JobInspector } from "./job-inspector.tsx";
import { useOpenRun } from "./open-run.ts";

export function JobScreen() {
  const { name } = useParams({ from: "/jobs/$name" });
  const { tab = "overview", run, line } = useSearch({ from: "/jobs/$name" });
  const navigate = useNavigate({ from: "/jobs/$name" });
  const openRun = useOpenRun(name);
  const close = () => navigate({ search: (search) => ({ ...search, run: undefined, line: undefined }) });
  return (
    <div className="split">
      <div className="pane">
        <JobInspector key={name} name={name} tab={tab} wholePage />
      </div>
      {run && (
        <Inspector label="Run" subject={run} onClose={close}>
          <RunView key={run} id={run} line={line} onStarted={openRun} />
        </Inspector>
      )}
    </div>
  );
}
