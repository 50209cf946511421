import { isActive, type Run, type ServerEvents } from "@belfry/model";
import { useEffect, useEffectEvent, useState } from "react";
import { TRY_AGAIN_MS } from "../api/request.ts";
import { socket } from "../api/socket.ts";
import { LogBuffer, type Sheet } from "./log-buffer.ts";

export interface Log {
  sheets: Sheet[];
  unfinished: string;
  state: "opening" | "open" | "ended";
  refusal?: string;
}

/** While the long log of a run that has ended is opened, each drawing holds up the pages that follow. */
const OPENING_PAGES_A_DRAWING = 8;

/** Follows a run's log from its first line, and after a reconnect from the last line seen. */
export function useLog({ id: runId, status }: Run): Log {
  const [log, setLog] = useState<Log>({ sheets: [], unfinished: "", state: "opening" });
  const isLive = useEffectEvent(() => isActive(status));

  useEffect(() => {
    const buffer = new LogBuffer();
    let frame = 0;
    let retry = 0;
    let pages = 0;

    const follow = () => socket.emit("followLog", { runId, after: buffer.lastLine });

    const onPage: ServerEvents["log"] = (id, page, received) => {
      if (id !== runId) return;
      received();
      buffer.add(page);
      if (page.more && !isLive() && pages++ % OPENING_PAGES_A_DRAWING !== 0) return;
      // However many pages arrive, the screen is drawn once a frame.
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(() =>
        setLog({ sheets: buffer.sheets(), unfinished: page.unfinished, state: page.ended ? "ended" : "open" }),
      );
    };

    const onRefusal: ServerEvents["logRefused"] = (id, refusal) => {
      if (id !== runId) return;
      setLog((shown) => ({ ...shown, refusal }));
      // The database may only be away for a while.
      clearTimeout(retry);
      retry = window.setTimeout(() => socket.connected && follow(), TRY_AGAIN_MS);
    };

    socket.on("connect", follow).on("log", onPage).on("logRefused", onRefusal);
    if (socket.connected) follow();
    return () => {
      cancelAnimationFrame(frame);
      clearTimeout(retry);
      socket.off("connect", follow).off("log", onPage).off("logRefused", onRefusal);
      if (socket.connected) socket.emit("unfollowLog", runId);
    };
  }, [runId]);

  return log;
}
