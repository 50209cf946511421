import type { Run } from "@belfry/model";
import { ArrowDown, ChevronDown, ChevronUp, CircleX, Download, WrapText } from "lucide-react";
import { useMemo, useState } from "react";
import { apiUrl, at } from "../api/request.ts";
import { Button, IconButton } from "../ui/buttons.tsx";
import { formatCount } from "../ui/counts.ts";
import { SearchBox } from "../ui/search-box.tsx";
import { errorLineOf, finding, placeOf } from "./log-finding.ts";
import { LogLines } from "./log-lines.tsx";
import { useLog } from "./use-log.ts";

export interface LogPlace {
  /** The number of the line at which the log opens. */
  line?: number;
  /** Words to mark in it. */
  sought?: string;
}

interface View {
  /** Which line is marked. */
  mark: "asked" | "match" | "error";
  stays: "mark" | "end" | null;
}

function firstView(run: Run, line: number | undefined): View {
  if (line) return { mark: "asked", stays: "mark" };
  return { mark: "error", stays: run.status === "failed" ? "mark" : "end" };
}

export function LogPanel({ run, line, sought = "" }: LogPlace & { run: Run }) {
  const log = useLog(run);
  const { sheets } = log;
  const [wrap, setWrap] = useState(true);
  const [search, setSearch] = useState({ words: "", step: 0 });
  const [view, setView] = useState({ ...firstView(run, line), line });
  const show = (change: Partial<View>) => setView({ ...view, ...change });
  if (view.line !== line) setView({ ...firstView(run, line), line });

  const find = useMemo(() => finding(search.words), [search.words]);
  const matches = useMemo(() => find(sheets), [find, sheets]);
  const position = ((search.step % matches.length) + matches.length) % matches.length;
  function seek(words: string, step: number) {
    setSearch({ words, step });
    show({ mark: "match", stays: "mark" });
  }
  const move = (by: number) => seek(search.words, search.step + by);

  const hasError = run.status === "failed" && log.state === "ended";
  const error = useMemo(() => (hasError ? errorLineOf(sheets) : undefined), [hasError, sheets]);
  const marked = { asked: line, match: matches[position], error }[view.mark];
  const place = marked === undefined ? undefined : placeOf(sheets, marked);
  // Until its line has arrived, the log goes with its end. A search without a match leaves it where it is.
  const hold = view.stays === "mark" ? (place?.index ?? (view.mark === "match" ? null : "end")) : view.stays;
  const isEnded = log.state === "ended";

  return (
    <div className={view.mark === "error" ? "log at-error" : "log"}>
      <div className="log-tools">
        <SearchBox
          label="Search the log"
          shortcut="f"
          value={search.words}
          onChange={(words) => seek(words, 0)}
          onKeyDown={(event) => event.key === "Enter" && move(event.shiftKey ? -1 : 1)}
        />
        {search.words && (
          <>
            <output className="muted">
              {matches.length > 0 ? `${formatCount(position + 1)} of ${formatCount(matches.length)}` : "No match"}
            </output>
            <IconButton icon={ChevronUp} label="Previous match" onClick={() => move(-1)} />
            <IconButton icon={ChevronDown} label="Next match" onClick={() => move(1)} />
          </>
        )}
        <span className="spring" />
        {error && !search.words && (
          <Button look="quiet" icon={CircleX} onClick={() => show({ mark: "error", stays: "mark" })}>
            Go to the error
          </Button>
        )}
        <IconButton icon={WrapText} label="Wrap lines" aria-pressed={wrap} onClick={() => setWrap(!wrap)} />
        <a
          className="button quiet square"
          href={apiUrl(at`/runs/${run.id}/log`)}
          download={`${run.job}-${run.id}.log`}
          aria-label="Download the log"
          title="Download the log"
        >
          <Download />
        </a>
      </div>
      <LogLines
        runId={run.id}
        log={log}
        wrap={wrap}
        sought={search.words || sought}
        foundLine={place?.number}
        hold={hold}
        onHold={(stays) => stays !== view.stays && show({ stays })}
      />
      {hold !== "end" && (!isEnded || sheets.length > 2) && (
        <Button icon={ArrowDown} className="log-follow" onClick={() => show({ stays: "end" })}>
          {isEnded ? "Go to the end" : "Follow"}
        </Button>
      )}
    </div>
  );
}
