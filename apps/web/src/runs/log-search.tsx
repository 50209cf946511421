import { type LogMatch, plural } from "@belfry/model";
import { useInfiniteQuery } from "@tanstack/react-query";
import { Link, useSearch } from "@tanstack/react-router";
import { LoaderCircle, SearchX } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import { paged } from "../api/reads.ts";
import { LogText } from "../run/log-row.tsx";
import { Time } from "../time/times.tsx";
import { Button } from "../ui/buttons.tsx";
import { Empty } from "../ui/empty.tsx";
import { useRowKeys } from "../ui/row-keys.ts";
import { RUN_STATUSES, StatusLabel } from "../ui/status.tsx";
import type { RunFilter } from "./routes.ts";
import { isFiltered } from "./run-filters.tsx";

const RUNS_AT_A_TIME = 50;
/** A search reads the logs themselves, which is too much to do for every key. */
const TYPING_PAUSE_MS = 250;

/** Goes from page to page until it has enough runs, has searched everything or is stopped. */
function useLogSearch(q: string, filter: RunFilter) {
  const [isTyped, setTyped] = useState(false);
  const [wanted, setWanted] = useState(RUNS_AT_A_TIME);
  const { data, error, hasNextPage, isFetching, fetchNextPage } = useInfiniteQuery({
    ...paged<LogMatch>(["instance"], "/log-search", { ...filter, q, limit: RUNS_AT_A_TIME }),
    // Only the effect below reads it, so no change has the pages searched again.
    enabled: false,
    gcTime: 0,
  });
  const matches = data ?? [];
  const isComplete = data !== undefined && !hasNextPage;
  const isSearching = !isComplete && !error && matches.length < wanted;

  useEffect(() => {
    const timer = setTimeout(setTyped, TYPING_PAUSE_MS, true);
    return () => clearTimeout(timer);
  }, []);
  // After every drawing, since an empty page may change nothing that an effect could depend on.
  useEffect(() => {
    if (isTyped && isSearching && !isFetching) void fetchNextPage({ cancelRefetch: false });
  });

  function goOn() {
    setWanted(matches.length + RUNS_AT_A_TIME);
    void fetchNextPage({ cancelRefetch: false });
  }
  return { matches, error, isComplete, isSearching, goOn, stop: () => setWanted(0) };
}

function Hit({ match: { run, lines, count }, q }: { match: LogMatch; q: string }) {
  const opened = useSearch({ from: "/runs" });
  return (
    <li className="log-hit">
      <p>
        <strong className="clip">{run.job}</strong>
        <StatusLabel {...RUN_STATUSES[run.status]} />
        <span className="spring muted">{count > lines.length && plural(count, "line")}</span>
        <Time at={run.dueAt} />
      </p>
      {lines.map(({ line, stream, text }) => (
        <div key={line} className={run.id === opened.run && line === opened.line ? "row selected" : "row"}>
          <Link from="/runs" search={(search) => ({ ...search, run: run.id, line })} className="row-link mono">
            <span className="muted">{line}</span>
            {stream === "stderr" && <span className="bad">err</span>}
            <LogText text={text} sought={q} />
          </Link>
        </div>
      ))}
    </li>
  );
}

/** One search: draw it anew for other words or another filter. */
export function LogSearch({ q, filter }: { q: string; filter: RunFilter }) {
  const { matches, error, isComplete, isSearching, goOn, stop } = useLogSearch(q, filter);
  const scroller = useRef<HTMLDivElement>(null);
  useRowKeys(scroller);

  const found = `Found in ${plural(matches.length, "run")}`;
  const unfinished = isSearching ? `Searching… ${found} so far.` : `${found} so far. Older runs were not searched.`;
  return (
    <div className="list">
      <div className="search-progress">
        {isSearching && <LoaderCircle className="busy" />}
        <output className={error ? "bad" : "muted"}>{error?.message ?? (isComplete ? `${found}.` : unfinished)}</output>
        {!isComplete && <Button onClick={isSearching ? stop : goOn}>{isSearching ? "Stop" : "Search on"}</Button>}
      </div>
      <div ref={scroller} className="scroller">
        {isComplete && matches.length === 0 && (
          <Empty icon={SearchX} title="No log has this text" text="It must stand within one line, in any letter case.">
            <Link to="/runs" search={isFiltered(filter) ? { q } : {}} className="button">
              {isFiltered(filter) ? "Search all runs" : "Back to the runs"}
            </Link>
          </Empty>
        )}
        <ul aria-label="Matches">
          {matches.map((match) => (
            <Hit key={match.run.id} match={match} q={q} />
          ))}
        </ul>
      </div>
    </div>
  );
}
