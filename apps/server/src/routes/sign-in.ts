import { Credentials, DAY, Me, PasswordChange, Refusal, SignInMethods } from "@belfry/model";
import type { FastifyReply } from "fastify";
import * as z from "zod";
import { NO_CONTENT } from "../http/openapi.ts";
import { basePathOf } from "../http/sub-path.ts";
import { clientAddress } from "../sign-in/client-address.ts";
import { cookieOptions, keepInBrowser } from "../sign-in/cookies.ts";
import { peerOf, refuseForeignWrite } from "../sign-in/hook.ts";
import type { NewSession } from "../sign-in/sessions.ts";
import { FOR_VIEWERS, type Routes } from "./conventions.ts";

const tags = ["sign-in"];
const MARK_LIFETIME = 365 * DAY;

// Loose, because mail and chat programs add parameters of their own to a link.
const LinkQuery = z.looseObject({ token: z.string().catch("") });

export const signInRoutes: Routes = async (app, { signIn, passwordSignIn, singleSignOn, journal }) => {
  const markCookie = `${signIn.cookieName}_known`;

  function welcome(reply: FastifyReply, session: NewSession & { mark: string }): void {
    keepInBrowser(reply, signIn.cookieName, session);
    keepInBrowser(reply, markCookie, { token: session.mark, lifetime: MARK_LIFETIME });
  }

  app.get(
    "/api/sign-in-methods",
    { config: { open: true }, schema: { tags, summary: "The ways to sign in", response: { 200: SignInMethods } } },
    async () => ({
      password: await passwordSignIn.isInUse(),
      oidc: singleSignOn ? { label: singleSignOn.settings.label } : null,
    }),
  );

  app.post(
    "/api/login",
    {
      config: { open: true },
      schema: { tags, summary: "Sign in with a password", body: Credentials, response: { 200: Me } },
    },
    async (request, reply) => {
      refuseForeignWrite(request);
      const address = clientAddress(peerOf(request), request.headers);
      const session = await passwordSignIn.signIn(request.body, { address, mark: request.cookies[markCookie] });
      if (!session) {
        // Without the name, where people sometimes type their password.
        journal.warn(`A sign-in from ${address ?? peerOf(request)} had a wrong name or password.`);
        throw new Refusal("denied", "The name or the password is wrong.");
      }
      welcome(reply, session);
      return session.me;
    },
  );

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
      const session = await signIn.redeemLink(request.query.token, peerOf(request));
      if (session) keepInBrowser(reply, signIn.cookieName, session);
      return reply.redirect(session ? home : `${home}?signIn=expired`, 303);
    },
  );

  app.post(
    "/api/login-links",
    { schema: { tags, summary: "Make a one-time sign-in link", response: { 200: z.object({ url: z.string() }) } } },
    async ({ actor, protocol, host, raw }) => ({
      url: await signIn.makeLink(`${protocol}://${host}${basePathOf(raw)}`, actor),
    }),
  );

  app.get(
    "/api/me",
    { ...FOR_VIEWERS, schema: { tags, summary: "Who you are, and your role", response: { 200: Me } } },
    async ({ actor: { name, role, method } }) => ({ name, role, method }),
  );

  app.post(
    "/api/me/password",
    {
      ...FOR_VIEWERS,
      schema: {
        tags,
        summary: "Change your own password",
        description: "All your sessions end, and this browser gets a new one.",
        body: PasswordChange,
        response: NO_CONTENT,
      },
    },
    async ({ actor, body }, reply) => {
      welcome(reply, await passwordSignIn.changeOwn(actor, body));
      return reply.code(204).send();
    },
  );

  app.post(
    "/api/logout",
    { ...FOR_VIEWERS, schema: { tags, summary: "End this browser's session", response: NO_CONTENT } },
    async (request, reply) => {
      await signIn.endSession(request.actor, request.headers);
      return reply.clearCookie(signIn.cookieName, cookieOptions(request)).code(204).send();
    },
  );
};
