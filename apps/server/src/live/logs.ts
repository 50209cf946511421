import type { Engine } from "@belfry/engine";
import { type Clock, FollowLog, messageOf, read, SECOND } from "@belfry/model";
import { isOutage } from "./outage.ts";
import type { Viewer } from "./viewer.ts";

export const MOST_FOLLOWS = 16;
const RETRY_AFTER = SECOND;

/** Pulls one run's log for one viewer. Nothing is held for it but the number of the last line sent. */
class LogFollow {
  #after: number;
  /** The unfinished line that the viewer has; undefined until the first page, which is sent even if empty. */
  #unfinished: string | undefined;
  #mayHaveNews = true;
  #isPageUnderWay = false;
  #isStopped = false;
  #cancelRetry: (() => void) | undefined;
  readonly #stopListening: () => void;

  constructor(
    private readonly viewer: Viewer,
    private readonly runs: Engine["runs"],
    private readonly clock: Clock,
    private readonly request: FollowLog,
    private readonly onEnd: () => void,
  ) {
    this.#after = request.after;
    this.#stopListening = runs.onLog(request.runId, () => {
      this.#mayHaveNews = true;
      this.pull();
    });
  }

  readonly pull = (): void => {
    if (this.#isStopped || this.#isPageUnderWay || !this.#mayHaveNews || !this.viewer.isReady(this.pull)) return;
    this.#isPageUnderWay = true;
    this.#mayHaveNews = false;
    this.#sendPage().catch((error) => {
      if (this.#isStopped) return;
      if (isOutage(error)) {
        this.#mayHaveNews = true;
        this.#cancelRetry = this.clock.after(RETRY_AFTER, this.#pullAgain);
        return;
      }
      this.stop();
      this.viewer.socket.emit("logRefused", this.request.runId, messageOf(error));
    });
  };

  stop(): void {
    this.#isStopped = true;
    this.#stopListening();
    this.#cancelRetry?.();
    this.viewer.forget(this.pull);
    this.onEnd();
  }

  async #sendPage(): Promise<void> {
    const page = await this.runs.readLog(this.request.runId, this.#after);
    if (this.#isStopped) return;
    const isNews = page.blocks.length > 0 || page.ended || page.unfinished !== this.#unfinished;
    this.#after = page.lastLine;
    this.#unfinished = page.unfinished;
    this.#mayHaveNews ||= page.more;
    if (page.ended) this.stop();
    if (isNews) this.viewer.socket.emit("log", this.request.runId, page, this.#pullAgain);
    else this.#pullAgain();
  }

  readonly #pullAgain = (): void => {
    this.#isPageUnderWay = false;
    this.pull();
  };
}

export function sendLogs(viewer: Viewer, runs: Engine["runs"], clock: Clock): void {
  const { socket } = viewer;
  const follows = new Map<string, LogFollow>();

  function follow(request: FollowLog): void {
    const { runId } = request;
    follows.get(runId)?.stop();
    if (follows.size >= MOST_FOLLOWS) {
      socket.emit("logRefused", runId, `One connection can follow ${MOST_FOLLOWS} logs at once. Unfollow one first.`);
      return;
    }
    const started = new LogFollow(viewer, runs, clock, request, () => follows.delete(runId));
    follows.set(runId, started);
    started.pull();
  }

  socket.on("followLog", (request) => {
    try {
      follow(read(FollowLog, request));
    } catch (error) {
      socket.emit("logRefused", typeof request?.runId === "string" ? request.runId : "", messageOf(error));
    }
  });
  socket.on("unfollowLog", (runId) => follows.get(runId)?.stop());
  socket.once("disconnect", () => {
    for (const each of follows.values()) each.stop();
  });
}
