import { useVirtualizer } from "@tanstack/react-virtual";
import { ArrowDown } from "lucide-react";
import { type UIEvent, useCallback, useEffect, useEffectEvent, useLayoutEffect, useRef, useState } from "react";
import { Button } from "../ui/buttons.tsx";
import { LogRow, LogText } from "./log-row.tsx";
import type { Log } from "./use-log.ts";

const LINE_HEIGHT = 20;

const WHILE_EMPTY = { opening: "", open: "Waiting for output…", ended: "This run printed nothing." };

interface LogLinesProps {
  log: Log;
  wrap: boolean;
  sought: string;
  /** The number of the line to bring into view. */
  foundLine: number | undefined;
}

/** Draws the lines in view, and stays at the end until the reader scrolls up. */
export function LogLines({ log, wrap, sought, foundLine }: LogLinesProps) {
  const { lines, unfinished } = log;
  const scroller = useRef<HTMLDivElement>(null);
  const lastTop = useRef(0);
  const [following, setFollowing] = useState(true);
  const virtualizer = useVirtualizer({
    count: lines.length,
    getScrollElement: () => scroller.current,
    getItemKey: useCallback((index: number) => lines[index]?.number ?? 0, [lines]),
    estimateSize: () => LINE_HEIGHT,
    // Holds the reader's line in place when older ones are dropped.
    anchorTo: following ? "start" : "end",
    overscan: 20,
    useFlushSync: false,
  });

  useLayoutEffect(() => {
    if (following && scroller.current) scroller.current.scrollTop = scroller.current.scrollHeight;
  });

  const reveal = useEffectEvent((number: number) => {
    setFollowing(false);
    virtualizer.scrollToIndex(
      lines.findIndex((line) => line.number === number),
      { align: "center" },
    );
  });
  useEffect(() => {
    if (foundLine !== undefined) reveal(foundLine);
  }, [foundLine]);

  function onScroll({ currentTarget: { scrollTop, scrollHeight, clientHeight } }: UIEvent) {
    if (scrollHeight - scrollTop - clientHeight < 2) setFollowing(foundLine === undefined || following);
    else if (scrollTop < lastTop.current) setFollowing(false);
    lastTop.current = scrollTop;
  }

  const overflows = virtualizer.getTotalSize() > (virtualizer.scrollRect?.height ?? 0);
  return (
    <>
      <div
        ref={scroller}
        role="log"
        aria-label="Log"
        aria-live="off"
        className={wrap ? "log-lines wrap" : "log-lines"}
        onScroll={onScroll}
        // Under a flood of lines, the next jump to the end would undo a scroll before it is reported.
        onWheel={({ deltaY }) => deltaY < 0 && overflows && setFollowing(false)}
      >
        <div className="virtual" style={{ height: virtualizer.getTotalSize() }}>
          {virtualizer.getVirtualItems().map(({ key, index, start }) => {
            const line = lines[index];
            return (
              <div key={key} data-index={index} ref={virtualizer.measureElement} style={{ top: start }}>
                {line && (
                  <LogRow
                    line={line}
                    follows={lines[index - 1]?.number ?? 0}
                    sought={sought}
                    found={key === foundLine}
                  />
                )}
              </div>
            );
          })}
        </div>
        {unfinished && (
          <div className="log-row unfinished">
            <LogText text={unfinished} sought={sought} />
          </div>
        )}
        {(log.refusal || (lines.length === 0 && !unfinished)) && (
          <p className="log-notice">{log.refusal ?? WHILE_EMPTY[log.state]}</p>
        )}
      </div>
      {!following && overflows && (
        <Button icon={ArrowDown} className="log-follow" onClick={() => setFollowing(true)}>
          {log.state === "ended" ? "Go to the end" : "Follow"}
        </Button>
      )}
    </>
  );
}
