import type { Lane } from "@belfry/model";
import { Link, useNavigate } from "@tanstack/react-router";
import { CirclePause } from "lucide-react";
import { memo, useMemo } from "react";
import { formatNear, formatSpan } from "../time/format.ts";
import { formatCount } from "../ui/counts.ts";
import { type Range, Scrubber } from "../ui/scrubber.tsx";
import { type LaneMark, marksOf } from "./lane-marks.ts";

/** What all parts of the timeline are drawn against. */
export interface Scale {
  view: Range;
  /** The present, as finely as it can be drawn. */
  now: number;
  zone: string;
}

export const formatRange = ({ from, until }: Range, { zone, now }: Scale) => {
  const [first, last] = [formatNear(from, zone, now), formatNear(until, zone, now)];
  const day = first.replace(/\S+$/, "");
  return `${first} – ${last.startsWith(day) ? last.slice(day.length) : last}`;
};

function describe(mark: LaneMark, scale: Scale): string {
  const { word, count, from, until, runId } = mark;
  if (count > 1) return `${word} ×${formatCount(count)} · ${formatRange(mark, scale)}`;
  const length = until > from ? ` · ${runId ? "" : "usually "}${formatSpan(until - from)}` : "";
  return `${word} · ${formatNear(from, scale.zone, scale.now)}${length}`;
}

interface LaneRowProps {
  lane: Lane;
  scale: Scale;
  selected: boolean;
  /** The run that is open beside the timeline. */
  opened?: string;
}

export const LaneRow = memo(function LaneRow({ lane, scale, selected, opened }: LaneRowProps) {
  const { job } = lane;
  const navigate = useNavigate({ from: "/timeline" });
  const marks = useMemo(() => marksOf(lane, scale.now), [lane, scale.now]);
  return (
    <li className={`row lane ${selected ? "selected" : ""}`}>
      <div className="lane-name">
        <Link
          from="/timeline"
          search={(search) => ({ ...search, job, run: undefined })}
          className={`clip ${marks.length === 0 ? "row-link muted" : ""}`}
          title={job}
          draggable={false}
        >
          {job}
        </Link>
        {lane.paused && <CirclePause className="warn" role="img" aria-label="Paused" />}
      </div>
      {marks.length > 0 && (
        <Scrubber
          label={`Runs of ${job}`}
          className="lane-marks row-link"
          marks={marks}
          range={scale.view}
          startAt={scale.now}
          opened={opened}
          describe={(mark) => describe(mark, scale)}
          onOpen={({ runId }) => navigate({ search: (search) => ({ ...search, job, run: runId }) })}
        />
      )}
    </li>
  );
});
