import { Link } from "@tanstack/react-router";
import { memo } from "react";
import { LogText, LogTime } from "../run/log-row.tsx";
import { StatusLabel } from "../ui/status.tsx";
import type { FeedRow, Gap } from "./feed-buffer.ts";
import { LEVELS } from "./levels.ts";

const GAP_WORDS: Record<Gap, string> = {
  thinned: "More happened here than the feed carries. Each run's own log has its lines.",
  disconnected: "The connection was lost here, so something may be missing.",
};

export const FeedLine = memo(function FeedLine({ row }: { row: FeedRow }) {
  if ("gap" in row) return <p className="feed-gap">{GAP_WORDS[row.gap]}</p>;
  const { at, level, text, run } = row;
  return (
    <div className={`feed-line level-${level}`}>
      <LogTime at={at} />
      <StatusLabel {...LEVELS[level]} />
      {run ? (
        <Link
          from="/feed"
          search={(search) => ({ ...search, run: run.id, line: run.line })}
          preload={false}
          className="link clip"
          title={run.job}
        >
          {run.job}
        </Link>
      ) : (
        <span className="muted">Belfry</span>
      )}
      <LogText text={text} />
    </div>
  );
});
