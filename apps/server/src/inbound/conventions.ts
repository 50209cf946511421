import { LIMITS, Refusal } from "@belfry/model";
import type { FastifyInstance, FastifyReply, FastifyRequest, FastifySchema } from "fastify";
import { leaveBodiesUnread } from "./message.ts";

const OPEN = { bodyLimit: LIMITS.inboundBytes, config: { open: true, readsOwnInput: true } };

/** Prepares a plugin whose routes, all under `prefix`, take any request and check their own tokens. */
export function openToOutside(app: FastifyInstance, prefix: string, started: Promise<void>, hint: string): void {
  leaveBodiesUnread(app);
  app.addHook("onRequest", () => started);
  // A mistyped URL must not get the dashboard's page and a 200. It may hold a token, so it is not quoted.
  for (const path of [prefix, `${prefix}/*`]) {
    app.all(path, { ...OPEN, schema: { hide: true } }, async () => {
      throw new Refusal("notFound", `There is no such route. ${hint}`);
    });
  }
}

/** Only `methods` are documented, but the handler gets every method, HEAD too, and refuses the wrong ones itself. */
export function inboundRoute<Params>(
  app: FastifyInstance,
  { url, methods, ...schema }: { url: string; methods: string[] } & FastifySchema,
  handler: (request: FastifyRequest<{ Params: Params }>, reply: FastifyReply) => Promise<unknown>,
): void {
  const route = { ...OPEN, url, handler, exposeHeadRoute: false };
  const others = app.supportedMethods.filter((method) => !methods.includes(method));
  app.route<{ Params: Params }>({ ...route, method: methods, schema: { tags: ["inbound"], ...schema } });
  app.route<{ Params: Params }>({ ...route, method: others, schema: { hide: true } });
}
