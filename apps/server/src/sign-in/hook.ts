import type { FastifyInstance } from "fastify";
import type { AppParts } from "../app.ts";
import { HttpRefusal } from "../http/problems.ts";
import { foreignOriginReason } from "./origin.ts";

declare module "fastify" {
  interface FastifyContextConfig {
    /** Needs no sign-in. Every route that does not say so is closed. */
    open?: boolean;
  }
}

export const SIGN_IN_NEEDED =
  'You are not signed in, or your token is wrong. Open a link from "belfry login-link", or send ' +
  '"Authorization: Bearer TOKEN" with the server\'s BELFRY_ADMIN_TOKEN.';

/** Runs before any body is read. */
export function requireSignIn(app: FastifyInstance, { engine, signIn, started }: AppParts): void {
  app.addHook("onRequest", async ({ method, headers, routeOptions }) => {
    if (routeOptions.config.open) return;
    if (!(await signIn.admits(headers))) throw new HttpRefusal(401, SIGN_IN_NEEDED);
    const foreign = method === "GET" || method === "HEAD" ? undefined : foreignOriginReason(headers);
    if (foreign) throw new HttpRefusal(403, foreign);
    await started;
    await engine.refresh();
  });
}
