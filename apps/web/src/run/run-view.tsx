import "./run.css";
import { isActive, type Run } from "@belfry/model";
import { useMutation, useQuery } from "@tanstack/react-query";
import { Link } from "@tanstack/react-router";
import { CircleStop, Maximize2, RotateCw } from "lucide-react";
import { reads } from "../api/reads.ts";
import { at, request } from "../api/request.ts";
import { Button } from "../ui/buttons.tsx";
import { Unread } from "../ui/empty.tsx";
import { StatusLabel } from "../ui/status.tsx";
import { Approved } from "./approval.tsx";
import { BackfillButton } from "./backfill.tsx";
import { LogPanel } from "./log-panel.tsx";
import { RunFacts } from "./run-facts.tsx";
import { RunFlow } from "./run-flow.tsx";
import { RunWait } from "./run-wait.tsx";
import { runLook, wasPassedOver } from "./run-words.ts";
import { useStartRun } from "./start-run.ts";

interface RunViewProps {
  id: string;
  wholePage?: boolean;
  /** Shows the run that "Run again" or "Resume" made. */
  onStarted(id: string): void;
}

function NextStep({ run, onStarted }: { run: Run; onStarted(id: string): void }) {
  const cancel = useMutation({ mutationFn: () => request("POST", at`/runs/${run.id}/cancel`) });
  const again = useStartRun(run.job, onStarted);
  if (wasPassedOver(run)) return <BackfillButton job={run.job} stretch={run} />;
  if (isActive(run.status)) {
    return (
      <Button key="cancel" icon={CircleStop} disabled={cancel.isPending} onClick={() => cancel.mutate()}>
        Cancel
      </Button>
    );
  }
  return (
    <Button
      icon={RotateCw}
      title="Start the job now, with this run's parameters"
      disabled={again.isPending}
      onClick={() => again.mutate({ params: run.params, dryRun: run.dryRun })}
    >
      Run again
    </Button>
  );
}

export function RunView({ id, wholePage, onStarted }: RunViewProps) {
  const { data: run, error } = useQuery(reads.run(id));
  if (!run) return <Unread error={error} />;
  const look = runLook(run);
  return (
    <>
      <header className="item-header">
        <h2 className="clip">
          <Link
            to="/"
            search={(search) => ({ q: search.q, tag: search.tag, state: search.state, tab: search.tab, job: run.job })}
          >
            {run.job}
          </Link>
        </h2>
        <StatusLabel {...look} />
        <NextStep run={run} onStarted={onStarted} />
        {!wholePage && (
          <Link
            to="/runs/$id"
            params={{ id }}
            className="button quiet square when-wide"
            aria-label="Open as a page"
            title="Open as a page"
          >
            <Maximize2 />
          </Link>
        )}
      </header>
      <div className="run">
        <div className="run-main">
          <RunFlow run={run} onStarted={onStarted} />
          {run.waitingFor ? (
            <RunWait run={run} kind={run.waitingFor} />
          ) : (
            run.reason && <p className={`callout ${look.tone}`}>{run.reason}</p>
          )}
          <Approved run={run} />
          {!wasPassedOver(run) && <LogPanel run={run} />}
        </div>
        <RunFacts run={run} />
      </div>
    </>
  );
}
