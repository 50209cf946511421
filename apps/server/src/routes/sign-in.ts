import { SECOND } from "@belfry/model";
import type { CookieSerializeOptions } from "@fastify/cookie";
import type { FastifyRequest } from "fastify";
import * as z from "zod";
import { NO_CONTENT } from "../http/openapi.ts";
import { basePathOf } from "../http/sub-path.ts";
import { SESSION_LIFETIME } from "../sign-in/sign-in.ts";
import type { Routes } from "./conventions.ts";

const tags = ["sign-in"];

// Loose, because mail and chat programs add parameters of their own to a link.
const LinkQuery = z.looseObject({ token: z.string().catch("") });

function cookieOptions(request: FastifyRequest): CookieSerializeOptions {
  return {
    path: basePathOf(request.raw) || "/",
    httpOnly: true,
    sameSite: "lax",
    secure: request.protocol === "https",
  };
}

export const signInRoutes: Routes = async (app, { signIn }) => {
  app.get(
    "/login",
    {
      config: { open: true },
      schema: {
        tags,
        summary: "Use a one-time sign-in link",
        querystring: LinkQuery,
        response: { 303: z.undefined().describe("To the dashboard, with ?signIn=expired if the link is spent") },
      },
    },
    async (request, reply) => {
      const home = `${basePathOf(request.raw)}/`;
      // Link checkers send HEAD, which must leave the link for its owner.
      if (request.method === "HEAD") return reply.redirect(home, 303);
      const session = await signIn.redeemLink(request.query.token);
      if (session === undefined) return reply.redirect(`${home}?signIn=expired`, 303);
      return reply
        .setCookie(signIn.cookieName, session, { ...cookieOptions(request), maxAge: SESSION_LIFETIME / SECOND })
        .redirect(home, 303);
    },
  );

  app.post(
    "/api/login-links",
    { schema: { tags, summary: "Make a one-time sign-in link", response: { 200: z.object({ url: z.string() }) } } },
    async ({ protocol, host, raw }) => ({ url: await signIn.makeLink(`${protocol}://${host}${basePathOf(raw)}`) }),
  );

  app.post(
    "/api/logout",
    { schema: { tags, summary: "End this browser's session", response: NO_CONTENT } },
    async (request, reply) => {
      await signIn.endSession(request.headers);
      return reply.clearCookie(signIn.cookieName, cookieOptions(request)).code(204).send();
    },
  );
};
