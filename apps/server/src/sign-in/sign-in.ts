import { timingSafeEqual } from "node:crypto";
import { EventEmitter } from "node:events";
import type { IncomingHttpHeaders, IncomingMessage } from "node:http";
import { type Clock, DAY, HOUR, MINUTE, SECOND } from "@belfry/model";
import type { Store, Tables } from "@belfry/store";
import { fastifyCookie } from "@fastify/cookie";
import { bearerTokenIn, hashToken, newToken } from "./tokens.ts";

export const LINK_LIFETIME = HOUR;
export const SESSION_LIFETIME = 30 * DAY;

export interface SignInOptions {
  store: Store;
  clock: Clock;
  /** By what each is called in the record of an approval. */
  bearerTokens: Record<string, string>;
  dryRun: boolean;
}

/** Decides who is let in: the holder of a bearer token, or of a session that began with a one-time link. */
export class SignIn extends EventEmitter<{ sessionEnded: [] }> {
  readonly cookieName: string;
  /** How often an open socket's session is checked: it can expire, or be ended on another node. */
  readonly recheckEveryMs: number;
  readonly #store: Store;
  readonly #clock: Clock;
  readonly #bearers: { name: string; hash: Buffer }[];

  constructor({ store, clock, bearerTokens, dryRun }: SignInOptions) {
    super();
    // Browsers share cookies between ports, so two servers on one host need two names.
    this.cookieName = `belfry_${hashToken(store.installationId).slice(0, 12)}${dryRun ? "_dry" : ""}`;
    this.recheckEveryMs = store.sharing ? 5 * SECOND : 10 * MINUTE;
    this.#store = store;
    this.#clock = clock;
    this.#bearers = Object.entries(bearerTokens).map(([name, token]) => ({
      name,
      hash: Buffer.from(hashToken(token)),
    }));
  }

  /** A token, where one is offered, decides alone: a wrong one is not rescued by a cookie. */
  async admits(headers: IncomingHttpHeaders, token = bearerTokenIn(headers)): Promise<boolean> {
    if (token !== undefined) return this.#nameOf(token) !== undefined;
    const session = this.#sessionHashIn(headers);
    return session !== undefined && this.#store.signIns.isValid("session", session, this.#clock.now());
  }

  /** All that is known of who sent an admitted request. The address is the peer's, since anyone can write X-Forwarded-For. */
  describe({ headers, socket }: Pick<IncomingMessage, "headers" | "socket">): string {
    const token = bearerTokenIn(headers);
    const bearer = token && this.#nameOf(token);
    return bearer ?? `browser session ${this.#sessionHashIn(headers)?.slice(0, 8)} from ${socket.remoteAddress}`;
  }

  async makeLink(origin: string): Promise<string> {
    const token = await this.#store.transact((tables) => this.#issue(tables, "link", LINK_LIFETIME));
    return `${origin}/login?token=${token}`;
  }

  /** Answers with a new session's token, once for each link. */
  redeemLink(token: string): Promise<string | undefined> {
    return this.#store.transact(async (tables) => {
      const wasValid = await tables.signIns.take("link", hashToken(token), this.#clock.now());
      return wasValid ? this.#issue(tables, "session", SESSION_LIFETIME) : undefined;
    });
  }

  async endSession(headers: IncomingHttpHeaders): Promise<void> {
    const session = this.#sessionHashIn(headers);
    if (session === undefined) return;
    await this.#store.transact(({ signIns }) => signIns.take("session", session, this.#clock.now()));
    this.emit("sessionEnded");
  }

  async #issue({ signIns }: Tables, kind: "link" | "session", lifetime: number): Promise<string> {
    const token = newToken();
    await signIns.add({ kind, hash: hashToken(token), expiresAt: this.#clock.now() + lifetime });
    return token;
  }

  #nameOf(token: string): string | undefined {
    const offered = Buffer.from(hashToken(token));
    return this.#bearers.find(({ hash }) => timingSafeEqual(hash, offered))?.name;
  }

  #sessionHashIn(headers: IncomingHttpHeaders): string | undefined {
    const token = fastifyCookie.parse(headers.cookie ?? "")[this.cookieName];
    return token === undefined ? undefined : hashToken(token);
  }
}
