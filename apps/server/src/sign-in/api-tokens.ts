import {
  type IssuedToken,
  isAtLeast,
  MINUTE,
  messageOf,
  type NewToken,
  parseDuration,
  quote,
  Refusal,
  type Role,
  type TokenView,
  toInstant,
} from "@belfry/model";
import type { ApiTokenRow } from "@belfry/store";
import type { Journal } from "../process/journal.ts";
import type { Actor } from "./actor.ts";
import type { Change, Records } from "./records.ts";
import { hashToken, newToken } from "./tokens.ts";

/** Lets people and scanners recognise one that has leaked. */
const PREFIX = "belfry_";
const NOTE_USE_EVERY = 5 * MINUTE;

function viewOf({ name, role, createdBy, createdAt, expiresAt, lastUsedAt }: ApiTokenRow): TokenView {
  const times = { createdAt: toInstant(createdAt), expiresAt: toInstant(expiresAt), lastUsedAt: toInstant(lastUsedAt) };
  return { name, role, createdBy, ...times };
}

async function revoke({ tables, audit }: Change, token: ApiTokenRow): Promise<void> {
  await tables.apiTokens.remove(token.hash);
  await audit({ kind: "token", action: "deleted", name: token.name, before: { role: token.role } });
}

/** A token never outranks its user, nor outlives one: without a role, the user's tokens go. */
export async function limitTokensOf(change: Change, userId: string, role: Role | undefined): Promise<void> {
  for (const token of await change.tables.apiTokens.ofUser(userId)) {
    if (role === undefined) await revoke(change, token);
    else if (!isAtLeast(role, token.role)) {
      await change.tables.apiTokens.change(token.hash, { role });
      const roles = { before: { role: token.role }, after: { role } };
      await change.audit({ kind: "token", action: "updated", name: token.name, ...roles });
    }
  }
}

export class ApiTokens {
  readonly #usesBeingNoted = new Map<string, Promise<unknown>>();

  constructor(
    private readonly records: Records,
    private readonly journal: Journal,
  ) {}

  async list(): Promise<TokenView[]> {
    await Promise.all(this.#usesBeingNoted.values());
    return (await this.records.store.apiTokens.all()).map(viewOf);
  }

  issue(by: Actor, { name, role, expiresIn }: NewToken): Promise<IssuedToken> {
    const token = PREFIX + newToken();
    return this.records.changeAsAdmin(by, async ({ tables, now, audit }) => {
      if (await tables.apiTokens.find("name", name)) {
        throw new Refusal(
          "conflict",
          `name: There is a token named ${quote(name)}. Delete it, or choose another name.`,
        );
      }
      const expiresAt = expiresIn === null ? null : now + parseDuration(expiresIn);
      const origin = { userId: by.userId, createdBy: by.name, createdAt: now };
      const row = { hash: hashToken(token), name, role, ...origin, expiresAt, lastUsedAt: null };
      await tables.apiTokens.add(row);
      await audit({ kind: "token", action: "created", name, after: { role, expiresAt: toInstant(expiresAt) } });
      return { token, ...viewOf(row) };
    });
  }

  remove(by: Actor, name: string): Promise<void> {
    return this.records.changeAsAdmin(by, async (change) => {
      const token = await change.tables.apiTokens.find("name", name);
      if (!token) throw new Refusal("notFound", `There is no token named ${quote(name)}.`);
      await revoke(change, token);
    });
  }

  /** Read from the store each time, so that a removal holds at once on every node. */
  async holderOf(hash: string): Promise<Actor | undefined> {
    const token = await this.records.store.apiTokens.find("hash", hash);
    const now = this.records.clock.now();
    if (!token || (token.expiresAt !== null && token.expiresAt <= now)) return undefined;
    if (token.lastUsedAt === null || now - token.lastUsedAt >= NOTE_USE_EVERY) this.#noteUse(hash, now);
    return { name: `token:${token.name}`, role: token.role, method: "token", userId: token.userId };
  }

  /** The request does not wait for it, and works on a full disk. */
  #noteUse(hash: string, lastUsedAt: number): void {
    if (this.#usesBeingNoted.has(hash)) return;
    const noted = this.records.store
      .transact(({ apiTokens }) => apiTokens.change(hash, { lastUsedAt }), { durable: false })
      .catch((error) => this.journal.debug(`A token's use could not be noted: ${messageOf(error)}`))
      .finally(() => this.#usesBeingNoted.delete(hash));
    this.#usesBeingNoted.set(hash, noted);
  }
}
