import { createFetch } from "@belfry/actions";
import { type Clock, HOUR } from "@belfry/model";
import type { Configuration } from "openid-client";
import type { OidcSettings } from "./oidc-settings.ts";

const TIMEOUT_SECONDS = 10;
const NAME_CLAIMS = ["preferred_username", "email"];

/** What the browser keeps while it is away at the provider. */
export interface Handshake {
  state: string;
  nonce: string;
  verifier: string;
}

export interface Identity {
  /** The issuer and its id for the person. Unlike a name or an address, it never passes to somebody else. */
  subject: string;
  name: string;
  /** Undefined if the provider sent no such claim. */
  groups: string[] | undefined;
}

type Claims = Record<string, unknown>;

const library = () => import("openid-client");

/** A claim's own name may hold dots, as a URL does. If there is none of that name, the dots are a path. */
function groupsIn(claims: Claims, claim: string): string[] | undefined {
  const found = claims[claim] ?? claim.split(".").reduce<unknown>((parent, key) => Object(parent)[key], claims);
  return found === undefined ? undefined : [found].flat().filter((group) => typeof group === "string");
}

const nameIn = (claims: Claims) => NAME_CLAIMS.map((claim) => claims[claim]).find((name) => typeof name === "string");

/** The code flow with one provider. Nothing is loaded or asked until somebody signs in. */
export class OidcProvider {
  #discovery: { at: number; found: Promise<Configuration> } | undefined;

  constructor(
    private readonly settings: OidcSettings,
    private readonly clock: Clock,
  ) {}

  async authorizationUrl(redirectUri: string, { state, nonce, verifier }: Handshake): Promise<URL> {
    const [client, configuration] = await Promise.all([library(), this.#configuration()]);
    // Some providers send groups only for this scope, and others refuse a scope that they do not know.
    const hasGroupsScope = configuration.serverMetadata().scopes_supported?.includes("groups");
    const scopes = this.settings.scopes?.split(/[\s,]+/) ?? ["profile", "email", ...(hasGroupsScope ? ["groups"] : [])];
    return client.buildAuthorizationUrl(configuration, {
      redirect_uri: redirectUri,
      scope: [...new Set(["openid", ...scopes])].join(" "),
      state,
      nonce,
      code_challenge: await client.calculatePKCECodeChallenge(verifier),
      code_challenge_method: "S256",
    });
  }

  /** `returnedTo` is the redirect URI, with the query that the provider gave it. */
  async identify(returnedTo: URL, { state, nonce, verifier }: Handshake): Promise<Identity> {
    const [client, configuration] = await Promise.all([library(), this.#configuration()]);
    const checks = { expectedState: state, expectedNonce: nonce, pkceCodeVerifier: verifier };
    const tokens = await client.authorizationCodeGrant(configuration, returnedTo, checks);
    const idToken = tokens.claims();
    if (!idToken) throw new Error("The provider sent no ID token.");
    const { groupsClaim } = this.settings;
    const isComplete = groupsIn(idToken, groupsClaim) !== undefined && nameIn(idToken) !== undefined;
    const userInfo =
      isComplete || !configuration.serverMetadata().userinfo_endpoint
        ? {}
        : await client.fetchUserInfo(configuration, tokens.access_token, idToken.sub);
    const claims = { ...userInfo, ...idToken };
    const subject = `${idToken.iss} ${idToken.sub}`;
    return { subject, name: nameIn(claims) || idToken.sub, groups: groupsIn(claims, groupsClaim) };
  }

  #configuration(): Promise<Configuration> {
    const now = this.clock.elapsed();
    if (!this.#discovery || now - this.#discovery.at > HOUR) {
      this.#discovery = { at: now, found: this.#discover() };
      this.#discovery.found.catch(() => {
        this.#discovery = undefined;
      });
    }
    return this.#discovery.found;
  }

  async #discover(): Promise<Configuration> {
    const client = await library();
    const { issuer, clientId, clientSecret, clientAuth } = this.settings;
    const withSecret = clientAuth === "post" ? client.ClientSecretPost : client.ClientSecretBasic;
    return client.discovery(issuer, clientId, undefined, clientSecret ? withSecret(clientSecret) : client.None(), {
      timeout: TIMEOUT_SECONDS,
      [client.customFetch]: createFetch(process.env),
      execute: [
        client.enableNonRepudiationChecks,
        ...(issuer.protocol === "http:" ? [client.allowInsecureRequests] : []),
      ],
    });
  }
}
