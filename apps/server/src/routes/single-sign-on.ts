import { MINUTE, messageOf, quote, Refusal, type SignInFailure } from "@belfry/model";
import type { FastifyReply, FastifyRequest } from "fastify";
import * as z from "zod";
import { basePathOf } from "../http/sub-path.ts";
import { cookieOptions, keepInBrowser } from "../sign-in/cookies.ts";
import { isAddressedTo } from "../sign-in/origin.ts";
import { newToken } from "../sign-in/tokens.ts";
import type { Routes } from "./conventions.ts";

const CALLBACK = "/login/oidc/callback";
const HANDSHAKE_LIFETIME = 15 * MINUTE;

/** A path of the dashboard. Anything that a browser could take for another host is the dashboard's start. */
const Next = z
  .string()
  .max(2000)
  .regex(/^\/(?![/\\])[!-~]*$/)
  .catch("/");

function redirecting(summary: string) {
  const response = { 303: z.undefined().describe("Onward, or to the dashboard with the failure as ?signIn=") };
  // HEAD would use up the provider's code.
  return { config: { open: true }, exposeHeadRoute: false, schema: { tags: ["sign-in"], summary, response } };
}

/** The library's own message is general: the particulars are the provider's, or its cause's. */
function reasonOf(error: unknown): string {
  const { error: code, error_description: description, cause } = Object(error);
  const details = [code, description, cause instanceof Error && cause.message].filter(Boolean).join(": ");
  // A stranger can write an error into the callback's query.
  return `${messageOf(error)}${details && ` ${JSON.stringify(details.slice(0, 300))}`}`;
}

export const singleSignOnRoutes: Routes = async (app, { engine, signIn, singleSignOn, journal }) => {
  // The browser carries the handshake, so it may return to any node, and a stranger's visits store nothing.
  const handshakeCookie = `${signIn.cookieName}_oidc`;

  function configured() {
    if (singleSignOn) return singleSignOn;
    throw new Refusal("notFound", "Single sign-on is not set up. It begins with the variable BELFRY_OIDC_ISSUER.");
  }

  /** On the host that the browser is using, since that is where its cookie is. */
  function redirectUri({ protocol, host, headers, raw }: FastifyRequest): string {
    const { publicUrl } = engine.settings.get();
    const origin = publicUrl && isAddressedTo(publicUrl, headers) ? new URL(publicUrl).origin : `${protocol}://${host}`;
    return new URL(basePathOf(raw) + CALLBACK, origin).href;
  }

  function turnBack(reply: FastifyReply, failure: SignInFailure, reason: string) {
    journal.warn(`Single sign-on: ${reason}`);
    return reply.redirect(`${basePathOf(reply.request.raw)}/?signIn=${failure}`, 303);
  }

  const start = redirecting("Go to the provider to sign in");
  app.get(
    "/login/oidc",
    { ...start, schema: { ...start.schema, querystring: z.looseObject({ next: Next }) } },
    async (request, reply) => {
      const { provider } = configured();
      const handshake = { state: newToken(), nonce: newToken(), verifier: newToken() };
      try {
        const url = await provider.authorizationUrl(redirectUri(request), handshake);
        const token = [handshake.state, handshake.nonce, handshake.verifier, request.query.next].join(" ");
        keepInBrowser(reply, handshakeCookie, { token, lifetime: HANDSHAKE_LIFETIME });
        return reply.redirect(url.href, 303);
      } catch (error) {
        return turnBack(reply, "ssoUnavailable", `the provider cannot be used: ${reasonOf(error)}`);
      }
    },
  );

  app.get(CALLBACK, redirecting("Return from the provider"), async (request, reply) => {
    const sso = configured();
    const [state, nonce, verifier, next] = request.cookies[handshakeCookie]?.split(" ") ?? [];
    if (!state || !nonce || !verifier) {
      return turnBack(reply, "ssoFailed", "a browser returned too late, or to another address than it left from.");
    }
    reply.clearCookie(handshakeCookie, cookieOptions(request));
    const returnedTo = new URL(redirectUri(request));
    returnedTo.search = new URL(request.url, returnedTo).search;
    const identity = await sso.provider.identify(returnedTo, { state, nonce, verifier }).catch(reasonOf);
    if (typeof identity === "string") return turnBack(reply, "ssoFailed", `a sign-in failed: ${identity}`);

    const session = await sso.admit(identity);
    if (!session) {
      const found = identity.groups
        ? "is in no group that has a role"
        : `came without ${quote(sso.settings.groupsClaim)}`;
      return turnBack(reply, "ssoNoRole", `${quote(identity.name)} ${found}.`);
    }
    keepInBrowser(reply, signIn.cookieName, session);
    return reply.redirect(basePathOf(request.raw) + Next.parse(next), 303);
  });
};
