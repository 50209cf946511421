import type { ClientEvents, ServerEvents } from "@belfry/model";
import { io, type Socket } from "socket.io-client";
import { Signal } from "../ui/signal.ts";
import { BASE_PATH } from "./base-path.ts";
import { queryClient } from "./query-client.ts";
import { readingAgain } from "./read-again.ts";
import { reads } from "./reads.ts";
import { signedOut, TRY_AGAIN_MS } from "./request.ts";

export const connection = new Signal<"connecting" | "live" | "lost">("connecting");

export const socket: Socket<ServerEvents, ClientEvents> = io({
  path: `${BASE_PATH}/socket.io`,
  autoConnect: false,
  transports: ["websocket", "polling"],
  tryAllTransports: true,
  reconnectionDelay: 300,
  timeout: 5000,
});

const readAgain = readingAgain(queryClient);

socket.on("changed", readAgain);

socket.on("connect", () => {
  connection.set("live");
  readAgain({ jobs: "many", runs: "many", instance: true });
});

socket.on("connect_error", () => {
  connection.set("lost");
  // Only the API tells a sign-in that has ended from a server that is away.
  if (!document.hidden) void queryClient.invalidateQueries(reads.status);
  // socket.io gives up once it is turned away, as it is while the database cannot confirm the sign-in.
  if (!socket.active) setTimeout(() => signedOut.get() || socket.connect(), TRY_AGAIN_MS);
});

socket.on("disconnect", (reason) => {
  connection.set("lost");
  // The server sends away a viewer whose sign-in has ended, and socket.io would not try again.
  if (reason === "io server disconnect") socket.connect();
});
