import type { Attempt, Run } from "@belfry/model";
import type { ReactNode } from "react";
import { Countdown, Time, Took } from "../time/times.tsx";
import { Section } from "../ui/facts.tsx";
import { RUN_STATUSES, StatusLabel } from "../ui/status.tsx";

/** A moment in a run's life, and below it the gap that follows. */
function Step({ name, at, children }: { name: string; at: string; children?: ReactNode }) {
  return (
    <li>
      <span>{name}</span>
      <Time at={at} />
      {children && <p>{children}</p>}
    </li>
  );
}

function Gap({ words, from, to }: { words: string; from: string; to: string | null }) {
  return (
    <>
      {words} <Took startedAt={from} finishedAt={to} /> {to === null && "so far"}
    </>
  );
}

export function RunSteps({ run }: { run: Run }) {
  const { slot, dueAt, startedAt, finishedAt, nextAttemptAt, attempts } = run;
  const isJittered = run.trigger === "schedule" && slot !== null && slot < dueAt;
  const work = attempts > 1 ? `${attempts} attempts took` : run.status === "running" || finishedAt ? "Ran for" : "Took";
  return (
    <ol className="run-steps" aria-label="Times">
      {slot && slot !== dueAt && (
        <Step name="Slot" at={slot}>
          <Gap words={isJittered ? "Put off by" : "Asked for after"} from={slot} to={dueAt} />
        </Step>
      )}
      <Step name="Due" at={dueAt}>
        <Gap words={startedAt ? "Late by" : "Queued for"} from={dueAt} to={startedAt ?? finishedAt} />
      </Step>
      {startedAt && (
        <Step name="Started" at={startedAt}>
          <Gap words={work} from={startedAt} to={finishedAt} />
        </Step>
      )}
      {nextAttemptAt && (
        <Step name="Next attempt" at={nextAttemptAt}>
          <Countdown to={nextAttemptAt} />
        </Step>
      )}
      {finishedAt && <Step name="Finished" at={finishedAt} />}
    </ol>
  );
}

export function Attempts({ attempts }: { attempts: Attempt[] }) {
  return (
    <Section title="Attempts">
      <ol className="timetable" aria-label="Attempts">
        {attempts.map((attempt, index) => {
          const next = attempts[index + 1];
          return (
            <li key={attempt.startedAt}>
              <StatusLabel {...RUN_STATUSES[attempt.status]} />
              <span className="muted">
                <Time at={attempt.startedAt} /> · <Took {...attempt} />
              </span>
              {attempt.reason && <p className="note">{attempt.reason}</p>}
              {next && attempt.finishedAt && (
                <p className="note">
                  <Gap words="Tried again after" from={attempt.finishedAt} to={next.startedAt} />
                </p>
              )}
            </li>
          );
        })}
      </ol>
    </Section>
  );
}
