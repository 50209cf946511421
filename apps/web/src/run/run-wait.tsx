import type { Progress, Run, WaitKind } from "@belfry/model";
import { Countdown, Time } from "../time/times.tsx";
import { ApprovalForm } from "./approval.tsx";

const AWAITED: Record<WaitKind, string> = { callback: "its callback", ping: "a ping", approval: "approval" };

export function RunProgress({ percent, message }: Progress) {
  return (
    <>
      {percent !== undefined && (
        <label className="progress">
          <progress max={100} value={percent} />
          {Math.floor(percent)}%
        </label>
      )}
      {message && <p className="muted">{message}</p>}
    </>
  );
}

export function RunWait({ run, kind }: { run: Run; kind: WaitKind }) {
  const { waitingUntil, progress } = run;
  return (
    <section className="run-wait" aria-label="Wait">
      <p>
        <strong>Waiting for {AWAITED[kind]}</strong>{" "}
        {waitingUntil && (
          <span className="muted">
            until <Time at={waitingUntil} /> · <Countdown to={waitingUntil} />
          </span>
        )}
      </p>
      {progress && <RunProgress {...progress} />}
      {kind === "approval" && <ApprovalForm run={run} />}
    </section>
  );
}
