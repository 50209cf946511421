import type { Engine } from "@belfry/engine";
import { type Clock, type FeedEntry, FeedLevel, FollowFeed, messageOf, SECOND } from "@belfry/model";
import type { Journal } from "../process/journal.ts";
import { RunWatch } from "./run-watch.ts";
import type { Viewer } from "./viewer.ts";

const EVERY_MS = 250;
/** A burst is no time to spend on watching. */
const EVERY_MS_IN_A_BURST = SECOND;
const MOST_UNSENT = 1000;

type Listener = (entries: FeedEntry[], isThinned: boolean) => void;

/** Runs' lines and endings, and this node's own events. It works only while somebody listens, and once for all. */
export class Feed {
  private readonly listeners = new Set<Listener>();
  private stop: (() => void) | undefined;

  constructor(
    private readonly engine: Engine,
    private readonly journal: Journal,
    private readonly clock: Clock,
  ) {}

  listen(listener: Listener): () => void {
    this.listeners.add(listener);
    this.stop ??= this.start();
    listener(this.journal.recent(), false);
    return () => {
      if (!this.listeners.delete(listener) || this.listeners.size > 0) return;
      this.stop?.();
      this.stop = undefined;
    };
  }

  private start(): () => void {
    const watch = new RunWatch(this.engine.runs);
    const send: Listener = (entries, isThinned) => {
      for (const listener of this.listeners) listener(entries, isThinned);
    };
    let cancelRound: (() => void) | undefined;
    const round = async () => {
      const pause = watch.isBurst ? EVERY_MS_IN_A_BURST : EVERY_MS;
      try {
        const { entries, isThinned } = await watch.round();
        if (cancelRound && (entries.length > 0 || isThinned)) send(entries, isThinned);
      } catch (error) {
        this.journal.debug(`The live feed could not be read: ${messageOf(error)}`);
      }
      cancelRound &&= this.clock.after(pause, round);
    };
    cancelRound = this.clock.after(EVERY_MS, round);
    const stopChanges = this.engine.onChange((touched) => watch.note(touched));
    const stopEvents = this.journal.onEntry((entry) => send([entry], false));
    return () => {
      cancelRound?.();
      cancelRound = undefined;
      stopChanges();
      stopEvents();
    };
  }
}

export function sendFeed(viewer: Viewer, feed: Feed): void {
  const { socket } = viewer;
  let stopListening = () => {};
  let unsent: { entries: FeedEntry[]; isThinned: boolean } | undefined;

  function send(): void {
    if (!unsent || !viewer.isReady(send)) return;
    socket.emit("feed", unsent.entries, unsent.isThinned);
    unsent = undefined;
  }

  function stop(): void {
    stopListening();
    unsent = undefined;
  }

  socket.on("followFeed", (request) => {
    stop();
    const least = FeedLevel.options.indexOf(FollowFeed.safeParse(request).data?.level ?? "info");
    stopListening = feed.listen((news, isThinned) => {
      const wanted = news.filter(({ level }) => FeedLevel.options.indexOf(level) >= least);
      const entries = [...(unsent?.entries ?? []), ...wanted];
      unsent = {
        entries: entries.slice(-MOST_UNSENT),
        isThinned: isThinned || unsent?.isThinned || entries.length > MOST_UNSENT,
      };
      send();
    });
  });
  socket.on("unfollowFeed", stop);
  socket.once("disconnect", stop);
}
