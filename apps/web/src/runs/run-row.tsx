import "./runs.css";
import type { Run } from "@belfry/model";
import { useQuery } from "@tanstack/react-query";
import { Link } from "@tanstack/react-router";
import { memo } from "react";
import { reads } from "../api/reads.ts";
import { BackfillButton } from "../run/backfill.tsx";
import { runLook, TRIGGER_WORDS, wasPassedOver } from "../run/run-words.ts";
import { Time, Took } from "../time/times.tsx";
import { SelectAll, type Selection, Tick } from "../ui/selection.tsx";
import { StatusLabel } from "../ui/status.tsx";

export const idOf = (run: Run) => run.id;

export function RunHeading({ selection }: { selection: Selection }) {
  return (
    <div className="run-row heading">
      <SelectAll selection={selection} noun="runs" />
      <span className="run-status">Status</span>
      <span className="run-job">Job</span>
      <span className="run-note">Reason or parameters</span>
      <span className="run-due">Due</span>
      <span className="run-trigger">Started by</span>
      <span className="run-took">Took</span>
    </div>
  );
}

interface RunRowProps {
  run: Run;
  selected?: boolean;
  /** In one job's history, where its name would say nothing. */
  withinJob?: boolean;
  ticked?: boolean;
  onTick?: Selection["toggle"];
}

export const RunRow = memo(function RunRow({ run, selected, withinJob, ticked = false, onTick }: RunRowProps) {
  const params = Object.entries(run.params).map(([name, value]) => `${name}=${JSON.stringify(value)}`);
  const { data: nodes = [] } = useQuery(reads.nodeNames);
  const node = nodes.length > 1 && run.node && <span className="run-node muted">on {run.node}</span>;
  const note = run.reason ?? params.join(" ");
  return (
    <div className={`row run-row ${selected ? "selected" : ""} ${withinJob ? "within-job" : ""}`}>
      {onTick && <Tick name={run.id} label={`run ${run.id} of ${run.job}`} ticked={ticked} onTick={onTick} />}
      <Link
        to="."
        search={(search) => ({ ...search, run: run.id, line: undefined })}
        className="row-link run-status clip"
      >
        <StatusLabel {...runLook(run)} />
      </Link>
      {!withinJob && (
        <span className="run-job clip">
          <strong>{run.job}</strong>
          {node}
        </span>
      )}
      <span className="run-due clip">
        <Time at={run.dueAt} />
        {withinJob && run.count > 1 && run.lastSlot && (
          <>
            {" – "}
            <Time at={run.lastSlot} />
          </>
        )}
        {withinJob && node}
      </span>
      <span className="run-trigger muted">{TRIGGER_WORDS[run.trigger]}</span>
      <span className="run-took muted">
        {wasPassedOver(run) ? <BackfillButton job={run.job} stretch={run} /> : <Took {...run} />}
      </span>
      {note && <span className="run-note clip muted">{note}</span>}
    </div>
  );
});
