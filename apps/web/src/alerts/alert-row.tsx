import type { Alert, AlertKind, Delivery } from "@belfry/model";
import { Link } from "@tanstack/react-router";
import { BellOff, Check, CircleDashed, CircleSlash, CircleX, RotateCw, Send, SquareTerminal } from "lucide-react";
import { Countdown, Time } from "../time/times.tsx";
import { JOB_STATES, type Look, RUN_STATUSES, StatusLabel } from "../ui/status.tsx";

const KINDS: Record<AlertKind, Look> = {
  failing: JOB_STATES.failing,
  noSuccess: { ...JOB_STATES.failing, word: "No success" },
  nodeLost: { ...RUN_STATUSES.interrupted, word: "Node lost" },
  missed: RUN_STATUSES.missed,
  tooLong: { ...RUN_STATUSES.timedOut, word: "Too long", tone: "warn" },
  recovered: { ...RUN_STATUSES.succeeded, word: "Recovered" },
  output: { word: "Output", icon: SquareTerminal, tone: "muted" },
  test: { word: "Test", icon: Send, tone: "muted" },
};

const DELIVERIES: Record<Delivery["state"], Look> = {
  pending: { word: "Sending", icon: CircleDashed, tone: "busy" },
  sent: { word: "Sent", icon: Check, tone: "good" },
  failed: { word: "Not delivered", icon: CircleX, tone: "bad" },
  snoozed: { word: "Snoozed", icon: BellOff, tone: "muted" },
  dropped: { word: "Dropped", icon: CircleSlash, tone: "muted" },
};

const RETRYING: Look = { word: "Retrying", icon: RotateCw, tone: "warn" };

function Subject({ alert: { job, node, runId } }: { alert: Alert }) {
  if (job === null) return <Link to="/nodes">{node}</Link>;
  return runId ? (
    <Link to="/runs/$id" params={{ id: runId }}>
      {job}
    </Link>
  ) : (
    <Link to="/jobs/$name" params={{ name: job }}>
      {job}
    </Link>
  );
}

export function AlertRow({ alert }: { alert: Alert }) {
  const { state, attempts, answer, nextAttemptAt } = alert.delivery;
  const isRetrying = state === "pending" && answer !== null;
  return (
    <li className="alert-row">
      <StatusLabel {...KINDS[alert.kind]} />
      <p className="clip">
        <strong>
          <Subject alert={alert} />
        </strong>{" "}
        <span className="muted">to {alert.to?.join(", ") ?? alert.channel}</span>
      </p>
      <Time at={alert.at} />
      <StatusLabel {...(isRetrying ? RETRYING : DELIVERIES[state])} />
      <p className="note">{alert.reason}</p>
      {state !== "sent" && answer && (
        <p className={state === "dropped" ? "note" : "note bad"}>
          {attempts > 0 && `Attempt ${attempts}: `}
          {answer}
          {isRetrying && nextAttemptAt && (
            <span className="muted">
              {" · "}
              Next attempt <Countdown to={nextAttemptAt} />.
            </span>
          )}
        </p>
      )}
    </li>
  );
}
