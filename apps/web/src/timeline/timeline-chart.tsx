import type { JobFilter } from "@belfry/model";
import { useCallback, useMemo, useRef, useState } from "react";
import { useNow } from "../time/clock.ts";
import { displayZone } from "../time/display-zone.ts";
import { useRowKeys } from "../ui/row-keys.ts";
import { placeIn } from "../ui/scrubber.tsx";
import { useSignal } from "../ui/signal.ts";
import { Lanes } from "./lanes.tsx";
import { LoadStrip } from "./load-strip.tsx";
import { formatDay, ticksIn } from "./ticks.ts";
import { usePan } from "./use-pan.ts";
import { viewAround, ZOOMS, type Zoom } from "./view.ts";

const PX_A_LABEL = 78;
/** The lanes are drawn again as often as the present moves by this share of the view. */
const MOMENTS_A_VIEW = 720;

interface TimelineChartProps {
  filter: JobFilter;
  zoom: Zoom;
  /** Absent: the present. */
  middle?: number;
  onPan(middle: number): Promise<void>;
}

export function TimelineChart({ filter, zoom, middle, onPan }: TimelineChartProps) {
  const { spanMs, stepMs } = ZOOMS[zoom];
  const present = useNow();
  const zone = useSignal(displayZone);
  const [scroller, setScroller] = useState<HTMLElement | null>(null);
  const sheet = useRef<HTMLDivElement>(null);
  useRowKeys(sheet);
  const [width, setWidth] = useState(1);
  const measure = useCallback((axis: HTMLOListElement) => {
    const observer = new ResizeObserver(() => setWidth(axis.clientWidth || 1));
    observer.observe(axis);
    return () => observer.disconnect();
  }, []);

  const view = viewAround(middle ?? present, zoom);
  const { held, handlers } = usePan(view.from + spanMs / 2, spanMs / width, onPan);
  const { from, until } = held === undefined ? view : viewAround(held, zoom);
  const now = present - (present % (spanMs / MOMENTS_A_VIEW));
  const scale = useMemo(() => ({ view: { from, until }, now, zone }), [from, until, now, zone]);
  const ticks = useMemo(() => ticksIn({ from, until }, zone, width / PX_A_LABEL), [from, until, zone, width]);
  const placed = (at: number) => ({ left: `${placeIn(scale.view, { from: at, until: at }).left}%` });
  const nowLine = present >= from && present <= until && <span className="now" style={placed(present)} />;

  return (
    <div ref={setScroller} className="scroller timeline">
      <div ref={sheet} className={`timeline-sheet ${held === undefined ? "" : "held"}`} {...handlers}>
        <div className="timeline-lines">
          {ticks.map(({ at, kind }) => (
            <span key={`${at} ${kind}`} className={kind} style={placed(at)} />
          ))}
          {nowLine}
        </div>
        <div className="timeline-head">
          <LoadStrip filter={filter} view={view} stepMs={stepMs} scale={scale} />
          <div className="axis">
            <span className="axis-start">{formatDay(from, zone)}</span>
            <ol ref={measure} aria-label="Times">
              {ticks.map(({ at, kind, label }) => (
                <li key={`${at} ${kind}`} className={kind} style={placed(at)}>
                  {label}
                </li>
              ))}
            </ol>
          </div>
          <div className="timeline-lines">{nowLine}</div>
        </div>
        <Lanes filter={filter} view={view} scale={scale} scroller={scroller} />
      </div>
    </div>
  );
}
