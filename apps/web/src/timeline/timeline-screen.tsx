import "./timeline.css";
import { toInstant } from "@belfry/model";
import { useNavigate, useSearch } from "@tanstack/react-router";
import { ChevronLeft, ChevronRight } from "lucide-react";
import { JobOrRun } from "../job/job-or-run.tsx";
import { TagFilter } from "../jobs/job-filters.tsx";
import { useNow } from "../time/clock.ts";
import { Button } from "../ui/buttons.tsx";
import { SearchBox } from "../ui/search-box.tsx";
import { MARK_KINDS } from "./lane-marks.ts";
import { TimelineChart } from "./timeline-chart.tsx";
import { viewAround, ZOOMS, type Zoom } from "./view.ts";

interface TravelProps {
  zoom: Zoom;
  middle?: number;
  onPan(middle: number | undefined): void;
  onZoom(zoom: Zoom): void;
}

function Travel({ zoom, middle, onPan, onZoom }: TravelProps) {
  const now = useNow();
  const { from, until } = viewAround(middle ?? now, zoom);
  return (
    <div className="travel">
      <Button icon={ChevronLeft} aria-label="Earlier" title="Earlier" shortcut="[" onClick={() => onPan(from)} />
      <Button shortcut="t" onClick={() => onPan(undefined)}>
        Now
      </Button>
      <Button icon={ChevronRight} aria-label="Later" title="Later" shortcut="]" onClick={() => onPan(until)} />
      {(Object.keys(ZOOMS) as Zoom[]).map((each) => (
        <button key={each} type="button" className="chip" aria-pressed={each === zoom} onClick={() => onZoom(each)}>
          {ZOOMS[each].label}
        </button>
      ))}
    </div>
  );
}

function Legend() {
  return (
    <ul className="timeline-legend" aria-label="Legend">
      {Object.entries(MARK_KINDS).map(([kind, { word, height }]) => (
        <li key={kind}>
          <span className={`mark-${kind}`} style={{ height: 2 + 12 * height }} />
          {word}
        </li>
      ))}
      <li className="legend-keys">Drag to move in time. J, K and the arrow keys pick a run; Enter opens it.</li>
    </ul>
  );
}

export function TimelineScreen() {
  const { q, tag, zoom = "day", at, job, tab, run } = useSearch({ from: "/timeline" });
  const navigate = useNavigate({ from: "/timeline" });
  const change = (to: Record<string, string | undefined>, replace = false) =>
    navigate({ search: (search) => ({ ...search, ...to }), replace });
  const middle = at ? Date.parse(at) : undefined;
  const panTo = (time: number | undefined) =>
    change({ at: time === undefined ? undefined : toInstant(time).replace(/:\d\d\.\d+Z$/, "Z") }, true);

  return (
    <div className="split">
      <div className="pane">
        <div className="toolbar timeline-tools">
          <h1>Timeline</h1>
          <Travel zoom={zoom} middle={middle} onPan={panTo} onZoom={(chosen) => change({ zoom: chosen })} />
          <TagFilter tag={tag} onChange={(chosen) => change({ tag: chosen })} />
          <SearchBox
            label="Search jobs"
            shortcut="/"
            value={q ?? ""}
            onChange={(words) => change({ q: words }, true)}
          />
        </div>
        <TimelineChart filter={{ q: q || undefined, tag }} zoom={zoom} middle={middle} onPan={panTo} />
        <Legend />
      </div>
      <JobOrRun
        job={job}
        tab={tab}
        run={run}
        onStarted={(id) => change({ run: id })}
        onClose={() => navigate({ search: { q, tag, zoom: zoom === "day" ? undefined : zoom, at } })}
      />
    </div>
  );
}
