import type { Engine } from "@belfry/engine";
import type { Role } from "@belfry/model";
import type { FastifyInstance, FastifyRequest } from "fastify";
import type { AppParts } from "../app.ts";
import { HttpRefusal } from "../http/problems.ts";
import type { Actor } from "./actor.ts";
import { withoutCredentials } from "./hidden-credentials.ts";
import { foreignOriginReason } from "./origin.ts";
import { may, requireRole } from "./roles.ts";

declare module "fastify" {
  interface FastifyContextConfig {
    /** Needs no sign-in. Every route that does not say so is closed. */
    open?: boolean;
    /** The least role that may call it. Default: admin. */
    role?: Role;
  }

  interface FastifyRequest {
    /** An open route has none, and fails if it asks. */
    readonly actor: Actor;
    /** The engine, with what it changes recorded as the actor's doing. */
    readonly engine: Engine;
  }
}

export const SIGN_IN_NEEDED =
  'You are not signed in, or your token is wrong or has expired. Sign in, open a link from "belfry login-link", ' +
  'or send "Authorization: Bearer TOKEN" with an API token or the server\'s BELFRY_ADMIN_TOKEN.';

export const peerOf = ({ socket }: FastifyRequest) => socket.remoteAddress ?? "";

export function refuseForeignWrite({ method, headers }: FastifyRequest): void {
  const foreign = method === "GET" || method === "HEAD" ? undefined : foreignOriginReason(headers);
  if (foreign) throw new HttpRefusal(403, foreign);
}

/** The gate before every route: who is asking, whether they may, and what they are not shown. */
export function requireSignIn(app: FastifyInstance, { engine, signIn, started }: AppParts): void {
  const actors = new WeakMap<FastifyRequest, Actor>();

  async function admit(request: FastifyRequest): Promise<void> {
    const actor = await signIn.identify(request.headers, peerOf(request));
    if (!actor) throw new HttpRefusal(401, SIGN_IN_NEEDED);
    refuseForeignWrite(request);
    requireRole(actor, request.routeOptions.config.role);
    actors.set(request, actor);
  }

  app.decorateRequest("actor", {
    getter() {
      const actor = actors.get(this);
      if (!actor) throw new Error("An open route has no actor.");
      return actor;
    },
  });
  app.decorateRequest("engine", {
    getter() {
      return engine.as({ name: this.actor.name, declaredParamsOnly: !may(this.actor, "admin") });
    },
  });

  // Before any body is read.
  app.addHook("onRequest", async (request) => {
    if (request.routeOptions.config.open) return;
    await admit(request);
    await started;
    await engine.refresh();
  });

  // A sender can hold its body back for as long as it likes, and may have been removed meanwhile.
  app.addHook("preHandler", async (request) => {
    if (request.body !== undefined && actors.has(request)) await admit(request);
  });

  app.addHook("preSerialization", async (request, _reply, answer) => {
    const actor = actors.get(request);
    return actor && !may(actor, "admin") ? withoutCredentials(answer, engine.mask) : answer;
  });
}
