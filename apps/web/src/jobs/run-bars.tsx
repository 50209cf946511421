import type { RunSummary } from "@belfry/model";
import { runLook } from "../run/run-words.ts";
import { displayZone } from "../time/display-zone.ts";
import { formatInFull } from "../time/format.ts";
import { useSignal } from "../ui/signal.ts";

/** Oldest to newest. A bar's height tells its outcome too, for those who cannot tell the colours apart. */
export function RunBars({ runs, onOpen }: { runs: RunSummary[]; onOpen(id: string): void }) {
  const zone = useSignal(displayZone);
  if (runs.length === 0) return <span className="job-bars never muted">Never ran</span>;
  return (
    <div className="job-bars">
      {runs.toReversed().map((run, index) => {
        const { word, tone } = runLook(run);
        const label = `${word}, ${formatInFull(Date.parse(run.dueAt), zone)}`;
        return (
          <button
            key={run.id}
            type="button"
            className={`bar ${run.dryRun ? "muted" : tone}`}
            aria-label={label}
            title={run.reason ? `${label}\n${run.reason}` : label}
            tabIndex={index === runs.length - 1 ? 0 : -1}
            onClick={() => onOpen(run.id)}
          />
        );
      })}
    </div>
  );
}
