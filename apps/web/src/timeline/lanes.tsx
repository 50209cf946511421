import type { JobFilter } from "@belfry/model";
import { useQuery } from "@tanstack/react-query";
import { useSearch } from "@tanstack/react-router";
import { useVirtualizer } from "@tanstack/react-virtual";
import { useEffect, useEffectEvent, useState } from "react";
import { Unread } from "../ui/empty.tsx";
import type { Range } from "../ui/scrubber.tsx";
import { LaneRow, type Scale } from "./lane-row.tsx";
import { NoLanes } from "./no-lanes.tsx";
import { LANES_A_PAGE, lanesRead } from "./timeline-reads.ts";

const PAGE_HEIGHT = LANES_A_PAGE * 28;

interface LanesProps {
  filter: JobFilter;
  /** What is read. The scale's view differs from it during a drag. */
  view: Range;
  scale: Scale;
  scroller: HTMLElement | null;
}

interface LanePageProps extends Omit<LanesProps, "scroller"> {
  cursor: string;
  /** Hears where the next page begins, or null if there is none. */
  onEnd(cursor: string | null): void;
}

function LanePage({ filter, view, scale, cursor, onEnd }: LanePageProps) {
  const { job, run } = useSearch({ from: "/timeline" });
  const { data, error, isPlaceholderData } = useQuery(lanesRead(filter, view, cursor));
  const read = isPlaceholderData ? undefined : data;
  const report = useEffectEvent(onEnd);
  useEffect(() => {
    if (read) report(read.cursor);
  }, [read]);

  if (!data || (data.items.length === 0 && !cursor)) {
    return (
      <div className="no-lanes" style={{ minHeight: cursor ? PAGE_HEIGHT : undefined }}>
        {data ? <NoLanes filter={filter} /> : <Unread error={error} />}
      </div>
    );
  }
  return (
    <ul>
      {data.items.map((lane) => (
        <LaneRow
          key={lane.job}
          lane={lane}
          scale={scale}
          selected={lane.job === job}
          opened={lane.job === job ? run : undefined}
        />
      ))}
    </ul>
  );
}

/**
 * Only the pages in sight are drawn, and each reads itself. So a run, or a move in time, costs one or two reads however
 * far the list has been scrolled.
 */
export function Lanes({ scroller, ...shared }: LanesProps) {
  const filterKey = JSON.stringify(shared.filter);
  const [known, setKnown] = useState({ filterKey, cursors: [""] });
  const cursors = known.filterKey === filterKey ? known.cursors : [""];
  const virtualizer = useVirtualizer({
    count: cursors.length,
    getScrollElement: () => scroller,
    estimateSize: () => PAGE_HEIGHT,
    overscan: 0,
    useFlushSync: false,
  });

  function endPage(index: number, next: string | null) {
    setKnown((before) => {
      const kept = before.filterKey === filterKey ? before.cursors : [""];
      return { filterKey, cursors: next === null ? kept.slice(0, index + 1) : kept.toSpliced(index + 1, 1, next) };
    });
  }

  return (
    <section aria-label="Lanes" className="virtual" style={{ height: virtualizer.getTotalSize() }}>
      {virtualizer.getVirtualItems().map(({ index, start }) => (
        <div key={index} data-index={index} ref={virtualizer.measureElement} style={{ top: start }}>
          <LanePage {...shared} cursor={cursors[index] ?? ""} onEnd={(next) => endPage(index, next)} />
        </div>
      ))}
    </section>
  );
}
