import { useNavigate } from "@tanstack/react-router";
import { useCallback } from "react";
import { type Hold, Tail } from "../ui/tail.tsx";
import { firstLineOf, lastLineOf, type Sheet } from "./log-buffer.ts";
import { LogRow, LogText } from "./log-row.tsx";
import type { Log } from "./use-log.ts";

export const LINE_HEIGHT = 20;

const WHILE_EMPTY = { opening: "", open: "Waiting for output…", ended: "This run printed nothing." };

const heightOf = (sheet: Sheet) => sheet.length * LINE_HEIGHT;

interface LogLinesProps {
  runId: string;
  log: Log;
  wrap: boolean;
  sought: string;
  foundLine: number | undefined;
  hold: Hold;
  onHold(hold: "end" | null): void;
}

export function LogLines({ runId, log, wrap, sought, foundLine, hold, onHold }: LogLinesProps) {
  const { sheets, unfinished, refusal } = log;
  const navigate = useNavigate();
  const openLine = useCallback(
    (line: number) => navigate({ to: "/runs/$id", params: { id: runId }, search: { line } }),
    [navigate, runId],
  );
  const footer = (
    <>
      {unfinished && (
        <div className="log-row unfinished">
          <LogText text={unfinished} sought={sought} />
        </div>
      )}
      {(refusal || (sheets.length === 0 && !unfinished)) && (
        <p className="log-notice">{refusal ?? WHILE_EMPTY[log.state]}</p>
      )}
    </>
  );
  return (
    <Tail<Sheet>
      label="Log"
      className={wrap ? "log-lines wrap" : "log-lines"}
      items={sheets}
      keyOf={firstLineOf}
      {...{ heightOf, hold, onHold, footer }}
    >
      {(sheet, index) =>
        sheet.map((line, row) => (
          <LogRow
            key={line.number}
            runId={runId}
            line={line}
            follows={sheet[row - 1]?.number ?? lastLineOf(sheets[index - 1])}
            sought={sought}
            found={line.number === foundLine}
            onOpen={openLine}
          />
        ))
      }
    </Tail>
  );
}
