import type { Run } from "@belfry/model";
import { formatSpan } from "../time/format.ts";
import { Countdown, Time, Took } from "../time/times.tsx";
import { Fact, JsonSection, Section } from "../ui/facts.tsx";
import { RUN_STATUSES, StatusLabel } from "../ui/status.tsx";
import { TRIGGER_WORDS } from "./run-words.ts";

function Attempts({ run }: { run: Run }) {
  return (
    <Section title="Attempts">
      <ol className="timetable">
        {run.attemptHistory.map((attempt) => (
          <li key={attempt.startedAt}>
            <StatusLabel {...RUN_STATUSES[attempt.status]} />
            <span className="muted">
              <Time at={attempt.startedAt} /> · <Took {...attempt} />
            </span>
            {attempt.reason && <p className="muted">{attempt.reason}</p>}
          </li>
        ))}
      </ol>
    </Section>
  );
}

export function RunFacts({ run }: { run: Run }) {
  const { slot, lastSlot, dueAt, startedAt, finishedAt, nextAttemptAt } = run;
  return (
    <div className="run-facts padded">
      <dl className="facts">
        <Fact label="Slot">{slot && slot !== dueAt && <Time at={slot} />}</Fact>
        <Fact label="Due">
          <Time at={dueAt} />
        </Fact>
        <Fact label="Last slot">{run.count > 1 && lastSlot && <Time at={lastSlot} />}</Fact>
        {startedAt && (
          <Fact label="Started">
            <Time at={startedAt} /> <span className="muted">{formatSpan(run.lateMs ?? 0)} late</span>
          </Fact>
        )}
        {startedAt && finishedAt && (
          <Fact label="Finished">
            <Time at={finishedAt} />{" "}
            <span className="muted">
              took <Took {...run} />
            </span>
          </Fact>
        )}
        <Fact label="So far">{startedAt && !finishedAt && <Took {...run} />}</Fact>
        {nextAttemptAt && (
          <Fact label="Next attempt">
            <Time at={nextAttemptAt} /> <Countdown to={nextAttemptAt} />
          </Fact>
        )}
        <Fact label="Exit code">{run.exitCode}</Fact>
        <Fact label="HTTP status">{run.statusCode}</Fact>
        <Fact label="Started by">
          {TRIGGER_WORDS[run.trigger]} <span className="muted">revision {run.revision}</span>
        </Fact>
        <Fact label="Queue">{run.queue}</Fact>
        <Fact label="Node">{run.node}</Fact>
        <Fact label="Run ID">
          <code>{run.id}</code>
        </Fact>
      </dl>
      {(run.attempts > 1 || nextAttemptAt) && <Attempts run={run} />}
      <JsonSection title="Parameters" value={run.params} />
      <JsonSection title="Output" value={run.output} />
    </div>
  );
}
