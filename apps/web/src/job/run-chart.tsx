import { isFailure, type Run } from "@belfry/model";
import { useSearch } from "@tanstack/react-router";
import { X } from "lucide-react";
import { displayZone } from "../time/display-zone.ts";
import { formatInFull, formatSpan } from "../time/format.ts";
import { Time } from "../time/times.tsx";
import { Scrubber } from "../ui/scrubber.tsx";
import { useSignal } from "../ui/signal.ts";
import { RUN_STATUSES } from "../ui/status.tsx";
import { percentile } from "./figures.ts";

/** A few runs do not grow into slabs. */
const LEAST_PLACES = 14;
const LEAST_HEIGHT = 0.02;
/** Nor does a millisecond grow into a tower. */
const LEAST_TOP_MS = 20;

interface RunChartProps {
  title: string;
  about: string;
  /** Oldest first. */
  points: { run: Run; ms: number }[];
  /** Each bar has the colour of its run's status. */
  showsStatus?: boolean;
  onOpen(run: string): void;
}

/** A bar for each run. */
export function RunChart({ title, about, points, showsStatus, onOpen }: RunChartProps) {
  const zone = useSignal(displayZone);
  const { run: opened } = useSearch({ strict: false });
  const [first, last] = [points[0], points.at(-1)];
  if (!first || !last) return null;

  const values = points.map(({ ms }) => ms);
  const most = Math.max(...values);
  const top = Math.max(LEAST_TOP_MS, most);
  const places = Math.max(LEAST_PLACES, points.length);
  const marks = points.map(({ run, ms }, index) => ({
    run,
    ms,
    key: run.id,
    from: index + 0.15,
    until: index + 0.85,
    look: showsStatus ? RUN_STATUSES[run.status].tone : "plain",
    height: Math.max(LEAST_HEIGHT, ms / top),
  }));
  return (
    <figure className="run-chart">
      <figcaption>
        <h3>{title}</h3>
        <p className="note">
          {about} Median {formatSpan(percentile(values, 0.5))}, 95% within {formatSpan(percentile(values, 0.95))}, at
          most {formatSpan(most)}.
        </p>
      </figcaption>
      <div className="chart-scale" aria-hidden>
        <span>{formatSpan(top)}</span>
        <span>{formatSpan(top / 2)}</span>
        <span>0</span>
      </div>
      <Scrubber
        label={`${title} of each run`}
        className="chart-bars"
        marks={marks}
        range={{ from: 0, until: places }}
        standing
        startAt={places}
        opened={opened}
        describe={({ run, ms }) =>
          `${formatSpan(ms)} · ${RUN_STATUSES[run.status].word} · ${formatInFull(Date.parse(run.dueAt), zone)}`
        }
        onOpen={({ key }) => onOpen(key)}
      >
        {showsStatus &&
          points.map(
            ({ run }, index) =>
              isFailure(run.status) && (
                <span key={run.id} className="chart-failure bad" style={{ left: `${(100 * (index + 0.5)) / places}%` }}>
                  <X />
                </span>
              ),
          )}
      </Scrubber>
      <p className="chart-ends" style={{ width: `${(100 * points.length) / places}%` }}>
        <Time at={first.run.dueAt} />
        {last !== first && <Time at={last.run.dueAt} />}
      </p>
    </figure>
  );
}
