import type { Engine } from "@belfry/engine";
import { type Clock, type FeedEntry, FeedLevel, FollowFeed, messageOf, SECOND } from "@belfry/model";
import type { Journal } from "../process/journal.ts";
import { type FeedNews, RunWatch } from "./run-watch.ts";
import type { Viewer } from "./viewer.ts";

const EVERY_MS = 250;
/** A burst is no time to spend on watching. */
const EVERY_MS_IN_A_BURST = SECOND;
const MOST_UNSENT = 1000;

type Listener = (news: FeedNews) => void;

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
    listener({ entries: this.journal.recent() });
    return () => {
      if (!this.listeners.delete(listener) || this.listeners.size > 0) return;
      this.stop?.();
      this.stop = undefined;
    };
  }

  private start(): () => void {
    const watch = new RunWatch(this.engine.runs);
    const send: Listener = (news) => {
      for (const listener of this.listeners) listener(news);
    };
    let cancelRound: (() => void) | undefined;
    const round = async () => {
      const pause = watch.isBurst ? EVERY_MS_IN_A_BURST : EVERY_MS;
      try {
        const news = await watch.round();
        if (cancelRound) send(news);
      } catch (error) {
        // What this round had taken on is lost, which the next one must say.
        watch.note("many");
        this.journal.debug(`The live feed could not be read: ${messageOf(error)}`);
      }
      cancelRound &&= this.clock.after(pause, round);
    };
    cancelRound = this.clock.after(EVERY_MS, round);
    const stopChanges = this.engine.onChange(({ runs }) => watch.note(runs));
    const stopEvents = this.journal.onEntry((entry) => send({ entries: [entry] }));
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
    const isWanted = (level: FeedLevel) => FeedLevel.options.indexOf(level) >= least;
    // The request is answered even if there is nothing to tell.
    unsent = { entries: [], isThinned: false };
    stopListening = feed.listen((news) => {
      const wanted = news.entries.filter(({ level }) => isWanted(level));
      const isThinned = news.thinnedUpTo !== undefined && isWanted(news.thinnedUpTo);
      if (!unsent && wanted.length === 0 && !isThinned) return;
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
