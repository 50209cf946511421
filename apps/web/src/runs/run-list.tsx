import { isActive, MINUTE, type Page, type Run } from "@belfry/model";
import { keepPreviousData, useInfiniteQuery } from "@tanstack/react-query";
import { Link } from "@tanstack/react-router";
import { History, SearchX } from "lucide-react";
import { useMemo } from "react";
import { reads } from "../api/reads.ts";
import { Empty } from "../ui/empty.tsx";
import { EndlessList } from "../ui/endless-list.tsx";
import { useSelection } from "../ui/selection.tsx";
import { BulkActions } from "./bulk-actions.tsx";
import type { RunFilter } from "./routes.ts";
import { isFiltered } from "./run-filters.tsx";
import { idOf, RunHeading, RunRow } from "./run-row.tsx";

/** A slot's record is written a little after it was due, and the browser's clock may be ahead. */
const PAST_AFTER_MS = 5 * MINUTE;

function NoRuns({ filtered }: { filtered: boolean }) {
  return filtered ? (
    <Empty icon={SearchX} title="No run matches" text="Try another status, or a longer time.">
      <Link to="/runs" className="button">
        Clear the filters
      </Link>
    </Empty>
  ) : (
    <Empty icon={History} title="Nothing has run yet" text="Every slot will leave a record here, even a skipped one.">
      <Link to="/" className="button">
        Go to the jobs
      </Link>
    </Empty>
  );
}

/** Whether the list was read after its time was over, and holds only runs that have ended: no change can touch it. */
function isSettled({ until = "" }: RunFilter, pages: Page<Run>[] | undefined, readAt: number): boolean {
  const isPast = Date.parse(until) < readAt - PAST_AFTER_MS;
  return isPast && !pages?.some(({ items }) => items.some(({ status }) => isActive(status)));
}

export function RunList({ filter, opened }: { filter: RunFilter; opened: string | undefined }) {
  const query = useInfiniteQuery({
    ...reads.runs(filter),
    placeholderData: keepPreviousData,
    enabled: ({ state }) => !isSettled(filter, state.data?.pages, state.dataUpdatedAt),
  });
  const { data: runs, isPlaceholderData, hasNextPage } = query;
  const ids = useMemo(() => runs?.map(idOf) ?? [], [runs]);
  const selection = useSelection(ids, JSON.stringify(filter));
  return (
    <>
      <EndlessList
        label="Runs"
        query={query}
        keyOf={idOf}
        heading={<RunHeading selection={selection} />}
        empty={<NoRuns filtered={isFiltered(filter)} />}
      >
        {(run) => (
          <RunRow
            run={run}
            selected={run.id === opened}
            ticked={selection.keys.has(run.id)}
            onTick={selection.toggle}
          />
        )}
      </EndlessList>
      {runs && !isPlaceholderData && <BulkActions {...{ selection, runs, filter }} hasMore={hasNextPage} />}
    </>
  );
}
