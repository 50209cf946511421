import type { JobView } from "@belfry/model";
import { Handle, type NodeHandle, type NodeProps, Position } from "@xyflow/react";
import { Pencil } from "lucide-react";
import { runLook } from "../run/run-words.ts";
import { Took } from "../time/times.tsx";
import { ACTION_KINDS } from "../ui/action-kinds.ts";
import { IconButton } from "../ui/buttons.tsx";
import { useMay } from "../ui/may.ts";
import { JOB_STATES, StatusLabel } from "../ui/status.tsx";
import type { Step } from "./flow-run.ts";
import { NODE } from "./layout.ts";
import { OUTCOME_NAMES, OUTCOMES } from "./links.ts";
import { useShownFlow } from "./shown-flow.ts";

const BORDER = 1;
const SOURCE = { width: (NODE.width - 2 * BORDER) / OUTCOME_NAMES.length, height: 21 };

/** Where canvas.css puts them. Untold, React Flow would draw every job once to measure them, even those out of view. */
export const HANDLES: NodeHandle[] = [
  { type: "target", position: Position.Top, x: 0, y: 0, ...NODE },
  ...OUTCOME_NAMES.map((id, index): NodeHandle => {
    const corner = { x: BORDER + index * SOURCE.width, y: NODE.height - BORDER - SOURCE.height };
    return { id, type: "source", position: Position.Bottom, ...corner, ...SOURCE };
  }),
];

function summaryOf({ action, schedules, scheduleText, hook, after, join }: JobView): string {
  const upstreams = new Set(after.map(({ job }) => job)).size;
  return [
    action.type === "http" && action.callback ? "HTTP with callback" : ACTION_KINDS[action.type].word,
    hook && "hook",
    upstreams > 1 && `after ${join} of ${upstreams}`,
    schedules.length > 0 && scheduleText,
  ]
    .filter(Boolean)
    .join(" · ");
}

function StepLine({ step: { lead, current } }: { step: Step }) {
  const succeeded = current.filter(({ status }) => status === "succeeded").length;
  const count = `${succeeded} of ${current.length}${lead.status === "succeeded" ? "" : " succeeded"}`;
  const progress = lead.status === "waiting" ? lead.progress : null;
  const waiting = lead.status === "waiting" && (progress?.message ?? `for ${lead.waitingFor}`);
  return (
    <>
      <StatusLabel {...runLook(lead)} />
      <span className="muted clip" title={progress?.message ?? lead.reason ?? undefined}>
        {current.length > 1 ? count : waiting || <Took {...lead} />}
      </span>
      {progress?.percent !== undefined && (
        <>
          <span className="flow-percent">{Math.round(progress.percent)}%</span>
          <progress max={100} value={progress.percent} />
        </>
      )}
    </>
  );
}

function StateLine({ job }: { job: JobView }) {
  const { steps, ahead } = useShownFlow();
  const step = steps?.get(job.name);
  if (step) return <StepLine step={step} />;
  if (job.paused || !job.enabled) return <StatusLabel {...JOB_STATES[job.enabled ? "paused" : "disabled"]} />;
  if (steps) return <span className="muted">{ahead.has(job.name) ? "Not started" : "Did not run"}</span>;
  if (!job.lastRun) return <span className="muted">Never ran</span>;
  return <span className="muted">Last run: {runLook(job.lastRun).word.toLowerCase()}</span>;
}

export function JobNode({ id: name, isConnectable }: NodeProps) {
  const { jobs, steps, opened, open } = useShownFlow();
  const mayEdit = useMay("admin");
  const job = jobs.get(name);
  if (!job) return null;
  const step = steps?.get(name);
  const { icon: Icon } = ACTION_KINDS[job.action.type];
  const summary = summaryOf(job);
  return (
    <div
      className="flow-node"
      data-tone={step ? runLook(step.lead).tone : steps && "idle"}
      aria-current={[opened.job, opened.edit, opened.from].includes(name)}
    >
      <header>
        <Icon />
        <button
          type="button"
          className="row-link clip"
          title={name}
          onClick={() => open({ [step || !mayEdit ? "job" : "edit"]: name })}
        >
          {name}
        </button>
        {mayEdit && <IconButton icon={Pencil} label={`Edit ${name}`} onClick={() => open({ edit: name })} />}
      </header>
      <p className="muted clip" title={summary}>
        {summary}
      </p>
      <p className="flow-state">
        <StateLine job={job} />
      </p>
      <footer>
        {OUTCOME_NAMES.map((on) => (
          <Handle
            key={on}
            id={on}
            type="source"
            position={Position.Bottom}
            isConnectable={isConnectable}
            isConnectableStart={isConnectable}
            isConnectableEnd={false}
          >
            <button
              type="button"
              className={OUTCOMES[on].tone}
              aria-label={`Link from ${name} ${OUTCOMES[on].word}`}
              title={mayEdit ? "Drag onto a job, or click" : undefined}
              disabled={!mayEdit}
              onClick={() => open({ from: name, on })}
            >
              <span>{on}</span>
            </button>
          </Handle>
        ))}
      </footer>
      <Handle type="target" position={Position.Top} isConnectableStart={false} />
    </div>
  );
}
