import { type MouseEvent, memo } from "react";
import { BASE_PATH } from "../api/base-path.ts";
import { at } from "../api/request.ts";
import { displayZone } from "../time/display-zone.ts";
import { formatClock } from "../time/format.ts";
import { useSignal } from "../ui/signal.ts";
import { styledTexts } from "./ansi.ts";
import type { LogLine } from "./log-buffer.ts";

function marked(text: string, sought: string) {
  if (!sought) return text;
  const pattern = new RegExp(`(${sought.replace(/[^\w\s]/g, "\\$&")})`, "i");
  return text.split(pattern).map((piece, index) => (index % 2 ? <mark key={index}>{piece}</mark> : piece));
}

export function LogText({ text, sought = "" }: { text: string; sought?: string }) {
  return (
    <span className="log-text">
      {styledTexts(text).map(({ text: piece, ...look }, index) => (
        <span key={index} {...look}>
          {marked(piece, sought)}
        </span>
      ))}
    </span>
  );
}

export function LogTime({ at: instant }: { at: string }) {
  return (
    <time dateTime={instant} title={instant}>
      {formatClock(Date.parse(instant), useSignal(displayZone))}
    </time>
  );
}

interface LogRowProps {
  runId: string;
  line: LogLine;
  /** The number of the line above. */
  follows: number;
  sought: string;
  found: boolean;
  onOpen(line: number): void;
}

export const LogRow = memo(function LogRow({ runId, line, follows, sought, found, onOpen }: LogRowProps) {
  // The router's own links cost too much for rows that may all be new in every frame.
  function open(event: MouseEvent) {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    onOpen(line.number);
  }
  return (
    <>
      {line.number > follows + 1 && (
        <p className="log-cut">
          Lines {follows + 1} to {line.number - 1} are left out. The download has all that Belfry kept.
        </p>
      )}
      <div className={`log-row ${line.stream} ${found ? "found" : ""}`}>
        <a
          className="log-number"
          href={`${BASE_PATH}${at`/runs/${runId}`}?line=${line.number}`}
          tabIndex={-1}
          onClick={open}
        >
          {line.number}
        </a>
        <LogTime at={line.at} />
        {line.stream === "stderr" && <abbr title="Standard error">err</abbr>}
        <LogText text={line.styles + line.text} sought={sought} />
      </div>
    </>
  );
});
