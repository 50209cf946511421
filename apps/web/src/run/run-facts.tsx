import type { Run } from "@belfry/model";
import { useQuery } from "@tanstack/react-query";
import { Link } from "@tanstack/react-router";
import { reads } from "../api/reads.ts";
import { Fact, Section } from "../ui/facts.tsx";
import { RunExchange } from "./run-exchange.tsx";
import { RunFiles } from "./run-files.tsx";
import { RunFollowers } from "./run-followers.tsx";
import { Attempts, RunSteps } from "./run-steps.tsx";
import { RunProgress } from "./run-wait.tsx";
import { TRIGGER_WORDS, wasPassedOver } from "./run-words.ts";

export function RunFacts({ run, onStarted }: { run: Run; onStarted(id: string): void }) {
  const { data: job, isPending } = useQuery(reads.job(run.job));
  const { upstream, progress, startedAt, finishedAt } = run;
  const runsCode = job?.action.type === "module";
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it is scrolled with the keyboard
    <section className="run-facts padded" aria-label="Details" tabIndex={0}>
      <h2 className="unseen">Details</h2>
      {progress && !run.waitingFor && run.status !== "succeeded" && (
        <Section title={finishedAt ? "Last progress" : "Progress"}>
          <RunProgress {...progress} />
        </Section>
      )}
      {startedAt && <RunFiles id={run.id} />}
      {!wasPassedOver(run) && <RunSteps run={run} />}
      <dl className="facts">
        <Fact label="Started by">
          {upstream ? (
            <Link to="/runs/$id" params={{ id: upstream.id }} className="link">
              {upstream.job}
            </Link>
          ) : (
            TRIGGER_WORDS[run.trigger]
          )}
        </Fact>
        <Fact label="Revision">
          {run.revision} {job && job.revision !== run.revision && <span className="muted">now {job.revision}</span>}
        </Fact>
        <Fact label="Queue">{run.queue}</Fact>
        <Fact label="Node">{run.node}</Fact>
        <Fact label="Run ID">
          <code>{run.id}</code>
        </Fact>
      </dl>
      {(run.attempts > 1 || run.nextAttemptAt) && <Attempts attempts={run.attemptHistory} />}
      {(finishedAt || runsCode) && !isPending && (
        <RunFollowers run={run} isLive={runsCode || !!job?.followers.length} />
      )}
      <RunExchange run={run} job={startedAt ? job : undefined} onStarted={onStarted} />
    </section>
  );
}
