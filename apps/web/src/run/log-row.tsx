import { memo } from "react";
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

export function LogText({ text, sought }: { text: string; sought: string }) {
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

interface LogRowProps {
  line: LogLine;
  /** The number of the line above. */
  follows: number;
  sought: string;
  found: boolean;
}

export const LogRow = memo(function LogRow({ line, follows, sought, found }: LogRowProps) {
  const zone = useSignal(displayZone);
  return (
    <>
      {line.number > follows + 1 && (
        <p className="log-cut">
          Lines {follows + 1} to {line.number - 1} are left out. The download has all that Belfry kept.
        </p>
      )}
      <div className={`log-row ${line.stream} ${found ? "found" : ""}`}>
        <span className="log-number">{line.number}</span>
        <time dateTime={line.at} title={line.at}>
          {formatClock(Date.parse(line.at), zone)}
        </time>
        {line.stream === "stderr" && <abbr title="Standard error">err</abbr>}
        <LogText text={line.styles + line.text} sought={sought} />
      </div>
    </>
  );
});
