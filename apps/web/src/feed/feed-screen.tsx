import "./feed.css";
import { Link, useNavigate, useSearch } from "@tanstack/react-router";
import { ArrowDown, Eraser, Pause, Play, Radio, Unplug } from "lucide-react";
import { useMemo, useState } from "react";
import { connection } from "../api/socket.ts";
import { LINE_HEIGHT } from "../run/log-lines.tsx";
import { RunView } from "../run/run-view.tsx";
import { Button } from "../ui/buttons.tsx";
import { formatCount } from "../ui/counts.ts";
import { Empty, Loading } from "../ui/empty.tsx";
import { Inspector } from "../ui/inspector.tsx";
import { useSignal } from "../ui/signal.ts";
import { Tail } from "../ui/tail.tsx";
import { type FeedRow, rowsFrom } from "./feed-buffer.ts";
import { FeedLine } from "./feed-line.tsx";
import { ALL_LEVELS, LEVELS } from "./levels.ts";
import { useFeed } from "./use-feed.ts";

const keyOf = ({ key }: FeedRow) => key;
const heightOf = () => LINE_HEIGHT;

const NOTHING = {
  title: "All is quiet",
  text: "What jobs print and what the server does will show here as it happens.",
  to: "/",
  step: "Run a job",
} as const;
const NOTHING_GRAVE = {
  title: "Nothing at this level",
  text: "Lines on standard error are warnings, and failed runs are errors.",
  to: "/feed",
  step: "Show all lines",
} as const;

function NoRows({ isAnswered, isNarrowed }: { isAnswered: boolean; isNarrowed: boolean }) {
  const isLost = useSignal(connection) === "lost";
  if (isLost) return <Empty icon={Unplug} title="Waiting for Belfry" text="The feed goes on once it is back." />;
  if (!isAnswered) return <Loading />;
  const { title, text, to, step } = isNarrowed ? NOTHING_GRAVE : NOTHING;
  return (
    <Empty icon={Radio} title={title} text={text}>
      <Link to={to} className="button">
        {step}
      </Link>
    </Empty>
  );
}

function countNew(latest: FeedRow[], shown: FeedRow[]): number {
  const seen = new Set(shown.map(keyOf));
  return latest.filter((row) => !("gap" in row || seen.has(row.key))).length;
}

export function FeedScreen() {
  const { level = "info", run, line } = useSearch({ from: "/feed" });
  const navigate = useNavigate({ from: "/feed" });
  const open = (id?: string) => navigate({ search: (now) => ({ level: now.level, run: id }) });
  const { rows, clear } = useFeed(level);
  /** What was there when the reader paused. It stands still, however much comes and goes behind it. */
  const [paused, setPaused] = useState<readonly FeedRow[]>();
  const latest = useMemo(() => rowsFrom(level, rows ?? []), [level, rows]);
  const shown = useMemo(() => paused && rowsFrom(level, paused), [level, paused]) ?? latest;
  const pause = () => setPaused(paused ?? rows ?? []);
  const resume = () => setPaused(undefined);
  const waiting = paused ? countNew(latest, shown) : 0;

  return (
    <div className="split">
      <div className="pane">
        <div className="toolbar feed-toolbar">
          <h1>Live feed</h1>
          <fieldset aria-label="Least level">
            {ALL_LEVELS.map((each) => (
              <button
                key={each}
                type="button"
                className="chip"
                aria-pressed={each === level}
                title={`${LEVELS[each].word} and above`}
                onClick={() => navigate({ search: (now) => ({ ...now, level: each }), replace: true })}
              >
                {LEVELS[each].word}
              </button>
            ))}
          </fieldset>
          <Button icon={paused ? Play : Pause} shortcut="p" onClick={paused ? resume : pause}>
            {paused ? "Resume" : "Pause"}
          </Button>
          <Button
            icon={Eraser}
            onClick={() => {
              clear();
              resume();
            }}
          >
            Clear
          </Button>
        </div>
        <div className="log">
          {shown.length === 0 ? (
            <NoRows isAnswered={rows !== undefined} isNarrowed={level === "warn" || level === "error"} />
          ) : (
            <Tail
              label="Feed"
              className="log-lines"
              items={shown}
              {...{ keyOf, heightOf }}
              hold={paused ? null : "end"}
              onHold={(hold) => (hold ? resume() : pause())}
            >
              {(row) => <FeedLine row={row} />}
            </Tail>
          )}
          {paused && (
            <Button icon={ArrowDown} className="log-follow" onClick={resume}>
              {waiting > 0 ? `Follow (${formatCount(waiting)} new)` : "Follow"}
            </Button>
          )}
        </div>
      </div>
      {run && (
        <Inspector label="Run" subject={run} onClose={() => open()}>
          <RunView key={run} id={run} line={line} onStarted={open} />
        </Inspector>
      )}
    </div>
  );
}
