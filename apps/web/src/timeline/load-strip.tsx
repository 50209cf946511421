import { type JobFilter, plural } from "@belfry/model";
import { useQuery } from "@tanstack/react-query";
import { placeIn, type Range, Scrubber } from "../ui/scrubber.tsx";
import { formatRange, type Scale } from "./lane-row.tsx";
import { loadRead } from "./timeline-reads.ts";
import { quietestAhead } from "./view.ts";

const LEAST_HEIGHT = 0.06;

interface LoadStripProps {
  filter: JobFilter;
  view: Range;
  stepMs: number;
  scale: Scale;
}

/** The runs of all jobs that match, also of those whose lanes are out of sight. */
export function LoadStrip({ filter, view, stepMs, scale }: LoadStripProps) {
  const { data: load, error } = useQuery(loadRead(filter, view, stepMs));
  if (!load) {
    return (
      <div className="load">
        <strong className="load-title">Load</strong>
        <p className={`note load-words clip ${error ? "bad" : ""}`}>{error?.message ?? "Counting…"}</p>
      </div>
    );
  }

  const peak = Math.max(...load.runs);
  const partMs = (load.view.until - load.view.from) / load.runs.length;
  const marks = load.runs.map((runs, index) => {
    const part = { from: load.view.from + index * partMs, until: load.view.from + (index + 1) * partMs };
    return {
      part,
      runs,
      key: String(part.from),
      from: part.from + partMs / 10,
      until: part.until - partMs / 10,
      look: part.from < scale.now ? "load-past" : "load-ahead",
      height: runs > 0 ? Math.max(LEAST_HEIGHT, runs / peak) : 0,
    };
  });
  const count = (runs: number, isAhead: boolean) =>
    `${load.estimated && isAhead ? "about " : ""}${plural(runs, "run")}`;
  const quiet = quietestAhead(load.runs, load.view, scale.now);
  const band = quiet && quiet.runs < peak && placeIn(scale.view, quiet);
  return (
    <div className="load">
      <div className="load-title">
        <strong>Load</strong>
        <p className="note">Peak {count(peak, true)}</p>
      </div>
      <p className="note load-words clip">
        {quiet && `Quietest ahead: ${formatRange(quiet, scale)}, ${count(quiet.runs, true)}`}
        {load.estimated && " (from a sample of the jobs)"}
      </p>
      <Scrubber
        label="Load"
        className="load-bars"
        marks={marks}
        range={scale.view}
        standing
        startAt={scale.now}
        describe={({ runs, part }) => `${count(runs, part.until > scale.now)} · ${formatRange(part, scale)}`}
      >
        {band && <span className="load-quiet" style={{ left: `${band.left}%`, width: `${band.width}%` }} />}
      </Scrubber>
    </div>
  );
}
