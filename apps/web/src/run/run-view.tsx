import "./run.css";
import { isActive, type Run } from "@belfry/model";
import { useQuery } from "@tanstack/react-query";
import { Link, useLocation } from "@tanstack/react-router";
import { CircleStop, RotateCw } from "lucide-react";
import { reads } from "../api/reads.ts";
import { at, request } from "../api/request.ts";
import { Button } from "../ui/buttons.tsx";
import { askToConfirm } from "../ui/confirm.tsx";
import { Crumb } from "../ui/crumb.tsx";
import { Unread } from "../ui/empty.tsx";
import { useMay } from "../ui/may.ts";
import { OpenAsPage } from "../ui/open-as-page.tsx";
import { StatusLabel } from "../ui/status.tsx";
import { Approved } from "./approval.tsx";
import { LogPanel, type LogPlace } from "./log-panel.tsx";
import { PassedOver } from "./passed-over.tsx";
import { RunFacts } from "./run-facts.tsx";
import { RunFlow } from "./run-flow.tsx";
import { RunWait } from "./run-wait.tsx";
import { runLook, wasPassedOver } from "./run-words.ts";
import { useRerun } from "./start-run.ts";

interface RunViewProps extends LogPlace {
  id: string;
  wholePage?: boolean;
  /** Shows the run that "Run again", "Resume" or "Debug run" made. */
  onStarted(id: string): void;
}

function NextStep({ run, onStarted }: { run: Run; onStarted(id: string): void }) {
  const again = useRerun(run.id, onStarted);
  const askToCancel = () =>
    askToConfirm({
      title: `Stop this run of ${run.job}?`,
      text: "It ends as cancelled and is not tried again. What it has done so far is not undone.",
      submitLabel: "Stop the run",
      danger: true,
      onSubmit: () => request("POST", at`/runs/${run.id}/cancel`),
    });
  if (!useMay("operator")) return null;
  if (isActive(run.status)) {
    return (
      <Button key="cancel" icon={CircleStop} shortcut="c" onClick={askToCancel}>
        Cancel
      </Button>
    );
  }
  return (
    <Button
      icon={RotateCw}
      shortcut="a"
      title="Start the job as it is now, with this run's slot and parameters"
      disabled={again.isPending}
      onClick={() => again.mutate()}
    >
      Run again
    </Button>
  );
}

export function RunView({ id, wholePage, onStarted, ...place }: RunViewProps) {
  const { data: run, error } = useQuery(reads.run(id));
  // Elsewhere, the same keys of the address mean other things.
  const isBesideJobs = useLocation({ select: ({ pathname }) => pathname === "/" });
  if (!run) return <Unread error={error} />;
  const look = runLook(run);
  const Heading = wholePage ? "h1" : "h2";
  return (
    <>
      <header className="item-header">
        {wholePage && <Crumb to="/runs" label="Runs" />}
        <Heading className="clip">
          <Link
            to="/"
            search={({ q, tag, state, source, tab }) => ({
              ...(isBesideJobs && { q, tag, state, source, tab }),
              job: run.job,
            })}
          >
            {run.job}
          </Link>
        </Heading>
        <StatusLabel {...look} />
        {!wasPassedOver(run) && <NextStep run={run} onStarted={onStarted} />}
        {!wholePage && <OpenAsPage to="/runs/$id" params={{ id }} search={{ line: place.line }} />}
      </header>
      <div className="run">
        <div className="run-main">
          <RunFlow run={run} onStarted={onStarted} />
          {wasPassedOver(run) ? (
            <PassedOver run={run} />
          ) : (
            <>
              {run.waitingFor ? (
                <RunWait run={run} kind={run.waitingFor} />
              ) : (
                run.reason && (
                  // biome-ignore lint/a11y/noNoninteractiveTabindex: a long reason is scrolled with the keyboard
                  <p className={`callout ${look.tone}`} tabIndex={0}>
                    {run.reason}
                  </p>
                )
              )}
              <Approved run={run} />
              <LogPanel run={run} {...place} />
            </>
          )}
        </div>
        <RunFacts run={run} onStarted={onStarted} />
      </div>
    </>
  );
}
