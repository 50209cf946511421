import type { UseInfiniteQueryResult } from "@tanstack/react-query";
import { useVirtualizer } from "@tanstack/react-virtual";
import { type ReactNode, useCallback, useEffect, useMemo, useRef } from "react";
import { Unread } from "./empty.tsx";
import { useRowKeys } from "./row-keys.ts";

const ROW_HEIGHT = 36;

interface EndlessListProps<Item> {
  label: string;
  query: UseInfiniteQueryResult<Item[]>;
  keyOf(item: Item): string;
  heading?: ReactNode;
  empty: ReactNode;
  children(item: Item): ReactNode;
}

/** Draws only the rows in view, and reads the next page as the end comes near. */
export function EndlessList<Item>({ label, query, keyOf, heading, empty, children }: EndlessListProps<Item>) {
  const { data, error, hasNextPage, isFetching, fetchNextPage } = query;
  // An item that moved between the reads of two pages stands in both.
  const rows = useMemo(() => [...new Map(data?.map((item) => [keyOf(item), item]))], [data, keyOf]);
  const scroller = useRef<HTMLDivElement>(null);
  const virtualizer = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    getItemKey: useCallback((index: number) => rows[index]?.[0] ?? index, [rows]),
    estimateSize: () => ROW_HEIGHT,
    overscan: 8,
    useFlushSync: false,
  });
  useRowKeys(scroller);
  const inView = virtualizer.getVirtualItems();

  const wantsMore = hasNextPage && !isFetching && !error && inView.at(-1)?.index === rows.length - 1;
  useEffect(() => {
    if (wantsMore) void fetchNextPage();
  }, [wantsMore, fetchNextPage]);

  return (
    <div className="list">
      {rows.length > 0 && heading}
      <div ref={scroller} className="scroller">
        {rows.length === 0 && (data ? empty : <Unread error={error} />)}
        <ul aria-label={label} className="virtual" style={{ height: virtualizer.getTotalSize() }}>
          {inView.map(({ key, index, start }) => {
            const row = rows[index];
            return (
              <li key={key} data-index={index} ref={virtualizer.measureElement} style={{ top: start }}>
                {row && children(row[1])}
              </li>
            );
          })}
        </ul>
        {rows.length > 0 && query.isFetchNextPageError && <Unread error={error} />}
      </div>
    </div>
  );
}
