import type { FeedLevel, ServerEvents } from "@belfry/model";
import { useEffect, useState } from "react";
import { socket } from "../api/socket.ts";
import { FeedBuffer, type FeedRow } from "./feed-buffer.ts";

/** Follows the feed from a level upwards. `rows` is undefined until the server has answered. */
export function useFeed(level: FeedLevel) {
  const [buffer] = useState(() => new FeedBuffer());
  const [rows, setRows] = useState<readonly FeedRow[]>();

  useEffect(() => {
    let frame = 0;
    function add(...news: Parameters<FeedBuffer["add"]>) {
      buffer.add(...news);
      // A hidden tab gets no frames, and so draws nothing.
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(() => setRows(buffer.rows));
    }
    const follow = () => socket.emit("followFeed", { level });
    const onFeed: ServerEvents["feed"] = (entries, isThinned) => add(entries, isThinned ? "thinned" : undefined);
    const onLoss = () => add([], "disconnected");

    socket.on("connect", follow).on("feed", onFeed).on("disconnect", onLoss);
    if (socket.connected) follow();
    return () => {
      cancelAnimationFrame(frame);
      socket.off("connect", follow).off("feed", onFeed).off("disconnect", onLoss);
    };
  }, [buffer, level]);

  useEffect(() => () => void (socket.connected && socket.emit("unfollowFeed")), []);

  function clear() {
    buffer.clear();
    setRows(buffer.rows);
  }
  return { rows, clear };
}
