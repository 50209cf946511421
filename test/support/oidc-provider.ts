import { generateKeyPairSync } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import Provider from "oidc-provider";

interface ProviderOptions {
  redirectUris: string[];
  /** Otherwise only the userinfo endpoint tells them. */
  claimsInIdToken?: boolean;
}

/** A real OpenID provider with one client, whose login page takes any password. */
export async function startProvider({ redirectUris, claimsInIdToken = false }: ProviderOptions) {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const issuer = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const client = { client_id: "belfry", client_secret: "the client's secret", redirect_uris: redirectUris };
  const accounts: Record<string, object> = {};
  const handle = new Provider(issuer, {
    clients: [client],
    pkce: { required: () => true },
    conformIdTokenClaims: !claimsInIdToken,
    claims: { profile: ["preferred_username"], email: ["email"], groups: ["groups", "realm_access"] },
    findAccount: (_context: unknown, sub: string) => ({ accountId: sub, claims: () => ({ sub, ...accounts[sub] }) }),
    cookies: { keys: ["a key for the tests"] },
    jwks: { keys: [generateKeyPairSync("rsa", { modulusLength: 2048 }).privateKey.export({ format: "jwk" })] },
    ttl: { AccessToken: 600, Grant: 600, IdToken: 600, Interaction: 600, Session: 600 },
  }).callback();

  const provider = {
    /** The claims of each account, by its id. */
    accounts,
    isDown: false,
    env: {
      BELFRY_OIDC_ISSUER: issuer,
      BELFRY_OIDC_CLIENT_ID: client.client_id,
      BELFRY_OIDC_CLIENT_SECRET: client.client_secret,
    },
    /** Goes through the provider's pages as a browser would, and answers with where it is sent back to. */
    async logIn(authorizationUrl: string, login: string): Promise<URL> {
      const cookies = new Map<string, string>();
      let url = new URL(authorizationUrl);
      let body: URLSearchParams | undefined;
      while (url.origin === issuer) {
        const headers = { cookie: [...cookies.values()].join("; ") };
        const response = await fetch(url, { method: body ? "POST" : "GET", body, headers, redirect: "manual" });
        for (const cookie of response.headers.getSetCookie())
          cookies.set(cookie.replace(/=.*/, ""), cookie.replace(/;.*/, ""));
        const [page, location] = [await response.text(), response.headers.get("location")];
        const prompt = /name="prompt" value="(\w+)"/.exec(page)?.[1];
        if (!prompt && !location) throw new Error(`The provider answered ${response.status}: ${page}`);
        body = prompt ? new URLSearchParams({ prompt, login, password: "any" }) : undefined;
        url = new URL(location ?? url, url);
      }
      return url;
    },
    close() {
      server.close().closeAllConnections();
    },
  };
  server.on("request", (request, response) => (provider.isDown ? request.destroy() : handle(request, response)));
  return provider;
}
