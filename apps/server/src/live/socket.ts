import { type ClientEvents, messageOf, SECOND, type ServerEvents } from "@belfry/model";
import type { FastifyInstance } from "fastify";
import { Server } from "socket.io";
import type { AppParts } from "../app.ts";
import type { Actor } from "../sign-in/actor.ts";
import { SIGN_IN_NEEDED } from "../sign-in/hook.ts";
import { foreignOriginReason } from "../sign-in/origin.ts";
import { EVENT_ROLES, may } from "../sign-in/roles.ts";
import { sendChanges } from "./changes.ts";
import { Feed, sendFeed } from "./feed.ts";
import { sendLogs } from "./logs.ts";
import { isOutage } from "./outage.ts";
import { Viewer, type ViewerSocket } from "./viewer.ts";

export function attachSocket(app: FastifyInstance, { engine, signIn, clock, journal, started }: AppParts): void {
  const io = new Server<ClientEvents, ServerEvents>(app.server, {
    serveClient: false,
    // Clients send only short requests, and a stranger is not kept waiting for long.
    maxHttpBufferSize: 16 * 1024,
    connectTimeout: 10 * SECOND,
    allowRequest({ headers }, decide) {
      const foreign = foreignOriginReason(headers);
      decide(foreign, foreign === undefined);
    },
  });

  const actors = new WeakMap<ViewerSocket, Actor>();

  function identify({ handshake: { headers, address, auth } }: ViewerSocket): Promise<Actor | undefined> {
    return signIn.identify(headers, address, typeof auth.token === "string" ? auth.token : undefined);
  }

  async function dropIfSignedOut(socket: ViewerSocket): Promise<void> {
    try {
      if ((await identify(socket))?.role !== actors.get(socket)?.role) socket.disconnect(true);
    } catch (error) {
      // The viewer stays, to hear of the alarm and of its end. The next check decides.
      if (isOutage(error)) return;
      journal.warn(`A viewer's sign-in could not be checked: ${messageOf(error)}`);
      // Closed like a lost connection, so that the viewer tries again.
      socket.conn.close();
    }
  }

  function recheckUntilGone(socket: ViewerSocket): void {
    const later = (): (() => void) =>
      clock.after(signIn.recheckEveryMs, () => {
        cancel = later();
        void dropIfSignedOut(socket);
      });
    let cancel = later();
    socket.once("disconnect", () => cancel());
  }

  io.use((socket, next) => {
    started
      .then(() => identify(socket))
      .then((actor) => {
        if (!actor) return next(new Error(SIGN_IN_NEEDED));
        actors.set(socket, actor);
        socket.use(([event], handle) => may(actor, EVENT_ROLES.get(event)) && handle());
        next();
      })
      // A client that is refused gives up, but one that loses its connection tries again.
      .catch((error) => (isOutage(error) ? socket.conn.close() : next(error)));
  });

  const feed = new Feed(engine, journal, clock);
  io.on("connection", (socket) => {
    const viewer = new Viewer(socket);
    sendChanges(viewer, engine, clock);
    sendLogs(viewer, engine.runs, clock);
    sendFeed(viewer, feed);
    recheckUntilGone(socket);
    // A removal since the handshake began found no socket to close.
    void dropIfSignedOut(socket);
  });

  signIn.onRevoked(() => {
    for (const socket of io.sockets.sockets.values()) void dropIfSignedOut(socket);
  });

  // Node's server does not close upgraded connections, and would wait for a viewer that has gone silent.
  const upgraded = new Set<{ destroy(): void }>();
  app.server.on("upgrade", (_request, connection) => {
    upgraded.add(connection);
    connection.once("close", () => upgraded.delete(connection));
  });
  app.addHook("preClose", async () => {
    // Not a socket.io disconnect, after which clients would never reconnect.
    io.engine.close();
    for (const connection of upgraded) connection.destroy();
  });
}
