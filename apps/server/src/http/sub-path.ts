import type { IncomingMessage } from "node:http";
import type { Engine } from "@belfry/engine";
import type { FastifyInstance } from "fastify";
import { isAddressedTo } from "../sign-in/origin.ts";

/** Only what needs no escaping in a page, a cookie or a redirect, and cannot lead to another host. */
const PLAIN_PATH = /^(\/[\w~%-][\w.~%-]*)+$/;
/** Under such a sub-path, a request that has lost its prefix would look like one that still has it. */
const OWN_PATH = /^\/(api|assets|callbacks|hooks|login|metrics|socket\.io)(\/|$)/;

const basePaths = new WeakMap<IncomingMessage, string>();

/** The path under which the sender of a request sees Belfry: `/belfry`, or empty. */
export const basePathOf = (request: IncomingMessage) => basePaths.get(request) ?? "";

function plain(path: unknown): string | undefined {
  const trimmed = String(path).replace(/\/+$/, "");
  return PLAIN_PATH.test(trimmed) ? trimmed : undefined;
}

function takeOffPrefix(request: IncomingMessage, publicUrl: string | null): void {
  const { headers, url = "" } = request;
  const announced = plain(headers["x-forwarded-prefix"]);
  const prefix = announced ?? (publicUrl && plain(URL.parse(publicUrl)?.pathname));
  if (!prefix) return;
  const rest = url.slice(prefix.length);
  const isStillThere = url.startsWith(prefix) && /^([/?]|$)/.test(rest) && !OWN_PATH.test(prefix);
  if (isStillThere) request.url = rest.startsWith("/") ? rest : `/${rest}`;
  // Whoever comes by another address than the public one, such as loopback, sees Belfry at the root.
  if (isStillThere || announced || (publicUrl && isAddressedTo(publicUrl, headers))) basePaths.set(request, prefix);
}

/** Lets a proxy pass the sub-path on or take it off. Routes and the socket see neither. */
export function acceptSubPath(app: FastifyInstance, engine: Engine): void {
  const listener = (request: IncomingMessage) => takeOffPrefix(request, engine.settings.get().publicUrl);
  // Only now, since socket.io puts itself before the listeners that it finds.
  app.addHook("onReady", async () => {
    app.server.prependListener("request", listener).prependListener("upgrade", listener);
  });
}
