import { type RunSummary, SECOND } from "@belfry/model";
import { useSignal } from "../ui/signal.ts";
import { useNow } from "./clock.ts";
import { displayZone } from "./display-zone.ts";
import { formatCountdown, formatInFull, formatNear, formatSpan } from "./format.ts";

export function Time({ at, full }: { at: string; full?: boolean }) {
  const zone = useSignal(displayZone);
  const now = useNow();
  return (
    <time dateTime={at} title={at}>
      {full ? formatInFull(Date.parse(at), zone) : formatNear(Date.parse(at), zone, now)}
    </time>
  );
}

export function Countdown({ to }: { to: string }) {
  return <span className="countdown">{formatCountdown(Date.parse(to) - useNow())}</span>;
}

function Elapsed({ since }: { since: string }) {
  const seconds = Math.floor((useNow() - Date.parse(since)) / SECOND);
  return seconds > 0 ? formatSpan(seconds * SECOND) : "0s";
}

/** How long a run or an attempt took, or has taken so far. */
export function Took({ startedAt, finishedAt }: Pick<RunSummary, "startedAt" | "finishedAt">) {
  if (!startedAt) return null;
  return finishedAt ? formatSpan(Date.parse(finishedAt) - Date.parse(startedAt)) : <Elapsed since={startedAt} />;
}
