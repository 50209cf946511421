import type { ClientEvents, ServerEvents } from "@belfry/model";
import type { Socket } from "socket.io";

export type ViewerSocket = Socket<ClientEvents, ServerEvents>;

/** A connected browser or program. socket.io buffers without limit for one that has stalled, so senders ask first. */
export class Viewer {
  #isBehind = false;
  readonly #waiting = new Set<() => void>();

  constructor(readonly socket: ViewerSocket) {
    socket.conn.on("packetCreate", this.#fallBehind).on("drain", this.#catchUp);
    socket.once("disconnect", () => socket.conn.off("packetCreate", this.#fallBehind).off("drain", this.#catchUp));
  }

  /** Whether all that was sent has been handed to the network. If not, `retry` is called once it has. */
  isReady(retry: () => void): boolean {
    if (this.#isBehind) this.#waiting.add(retry);
    return !this.#isBehind;
  }

  forget(retry: () => void): void {
    this.#waiting.delete(retry);
  }

  readonly #fallBehind = () => {
    this.#isBehind = true;
  };

  readonly #catchUp = () => {
    this.#isBehind = false;
    const retries = [...this.#waiting];
    this.#waiting.clear();
    for (const retry of retries) retry();
  };
}
