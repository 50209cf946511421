import { timingSafeEqual } from "node:crypto";
import type { IncomingHttpHeaders } from "node:http";
import { HOUR, MINUTE, SECOND } from "@belfry/model";
import { fastifyCookie } from "@fastify/cookie";
import type { Actor } from "./actor.ts";
import type { ApiTokens } from "./api-tokens.ts";
import type { Records } from "./records.ts";
import { addSignIn, methodOf, type NewSession, SESSION_LIFETIMES } from "./sessions.ts";
import { bearerTokenIn, hashToken } from "./tokens.ts";

export const LINK_LIFETIME = HOUR;

export interface SignInOptions {
  /** Admins' tokens that are not stored, by what the audit calls each. */
  bearerTokens: Record<string, string>;
  dryRun: boolean;
}

/** All that is known of somebody who came by a link. The address is the peer's: anyone can write X-Forwarded-For. */
const nameOfLinkSession = (hash: string, peer: string) => `browser session ${hash.slice(0, 8)} from ${peer}`;

/** Tells who holds a token or a session, and lets in whoever has a one-time link. */
export class SignIn {
  readonly cookieName: string;
  /** How often an open socket's sign-in is checked: it can expire, or be ended on another node. */
  readonly recheckEveryMs: number;
  readonly #bearers: { name: string; hash: Buffer }[];

  constructor(
    private readonly records: Records,
    private readonly apiTokens: ApiTokens,
    { bearerTokens, dryRun }: SignInOptions,
  ) {
    const { installationId, sharing } = records.store;
    // Browsers share cookies between ports, so two servers on one host need two names.
    this.cookieName = `belfry_${hashToken(installationId).slice(0, 12)}${dryRun ? "_dry" : ""}`;
    this.recheckEveryMs = sharing ? 5 * SECOND : MINUTE;
    this.#bearers = Object.entries(bearerTokens).map(([name, token]) => ({
      name,
      hash: Buffer.from(hashToken(token)),
    }));
  }

  /** A token, where one is offered, decides alone: a wrong one is not rescued by a cookie. */
  async identify(
    headers: IncomingHttpHeaders,
    peer: string,
    token = bearerTokenIn(headers),
  ): Promise<Actor | undefined> {
    if (token !== undefined) return this.#bearerOf(hashToken(token));
    const hash = this.#sessionHashIn(headers);
    const session = hash && (await this.records.store.signIns.findSession(hash, this.records.clock.now()));
    if (!hash || !session) return undefined;
    const { kind, userId, name, role } = session;
    if (kind === "session") return { name: nameOfLinkSession(hash, peer), role: "admin", method: "link", userId };
    return name === null || role === null ? undefined : { name, role, method: methodOf(session), userId };
  }

  /** Without `by`, it is the link that the server prints as it starts. */
  async makeLink(origin: string, by?: Actor): Promise<string> {
    const link = (now: number) =>
      ({ kind: "link", userId: by?.userId ?? null, expiresAt: now + LINK_LIFETIME }) as const;
    const token = await (by
      ? this.records.changeAsAdmin(by, async ({ tables, now, audit }) => {
          await audit({ kind: "instance", action: "linkMade", name: "" });
          return addSignIn(tables, link(now));
        })
      : this.records.admit((tables, now) => addSignIn(tables, link(now))));
    return `${origin}/login?token=${token}`;
  }

  /** Answers with a session, once for each link. */
  redeemLink(linkToken: string, peer: string): Promise<NewSession | undefined> {
    return this.records.admit(async (tables, now) => {
      const link = await tables.signIns.takeLink(hashToken(linkToken), now);
      if (!link) return undefined;
      const lifetime = SESSION_LIFETIMES.link;
      const token = await addSignIn(tables, { kind: "session", userId: link.userId, expiresAt: now + lifetime });
      const name = nameOfLinkSession(hashToken(token), peer);
      const after = { method: "link", role: "admin" };
      await tables.audit.add(name, now, [{ kind: "user", action: "signedIn", name, after }]);
      return { token, lifetime };
    });
  }

  async endSession(by: Actor, headers: IncomingHttpHeaders): Promise<void> {
    const hash = this.#sessionHashIn(headers);
    if (hash !== undefined) await this.records.change(by.name, ({ tables }) => tables.signIns.endSession(hash));
  }

  onRevoked(listener: () => void): void {
    this.records.on("revoked", listener);
  }

  async #bearerOf(hash: string): Promise<Actor | undefined> {
    const offered = Buffer.from(hash);
    const name = this.#bearers.find((bearer) => timingSafeEqual(bearer.hash, offered))?.name;
    return name === undefined ? this.apiTokens.holderOf(hash) : { name, role: "admin", method: "token", userId: null };
  }

  #sessionHashIn(headers: IncomingHttpHeaders): string | undefined {
    const token = fastifyCookie.parse(headers.cookie ?? "")[this.cookieName];
    return token === undefined ? undefined : hashToken(token);
  }
}
