import { createHmac } from "node:crypto";
import { type Credentials, invalidAt, type PasswordChange, Refusal, UserName } from "@belfry/model";
import type { Tables, UserRow } from "@belfry/store";
import type { Actor } from "./actor.ts";
import { networkOf } from "./client-address.ts";
import { PasswordHasher } from "./password-hasher.ts";
import type { Records } from "./records.ts";
import { beginSession } from "./sessions.ts";
import { Throttle } from "./throttle.ts";
import { hashToken } from "./tokens.ts";
import { changeUser } from "./users.ts";

export const WRONG_PER_ACCOUNT = 5;
export const WRONG_PER_ADDRESS = 20;
const MOST_STRANGERS_WAITING = 32;

export interface Client {
  address: string | undefined;
  /** What an earlier sign-in left in this browser. */
  mark: string | undefined;
}

/** Shows that a browser has known the user's present password. It lets nobody in. */
const markOf = ({ id, passwordHash }: UserRow) =>
  createHmac("sha256", passwordHash ?? id)
    .update("known browser")
    .digest("base64url");

/** The user as they are now, unless they were removed or given another password while theirs was being checked. */
async function stillThere({ users }: Tables, user: UserRow): Promise<UserRow | undefined> {
  const current = await users.find("id", user.id);
  return current?.passwordHash === user.passwordHash ? current : undefined;
}

async function sessionFor(tables: Tables, user: UserRow, now: number) {
  return { ...(await beginSession(tables, user, now)), mark: markOf(user) };
}

/** A browser that has signed in before has an allowance and a queue of its own, so no stranger can lock it out. */
export class PasswordSignIn {
  readonly #throttle: Throttle;
  readonly #hasherForStrangers = new PasswordHasher(MOST_STRANGERS_WAITING);

  constructor(
    private readonly records: Records,
    private readonly hasher: PasswordHasher,
  ) {
    this.#throttle = new Throttle(records.clock);
  }

  isInUse(): Promise<boolean> {
    return this.records.store.users.anyHasPassword();
  }

  /** An unknown name gets the same answer as a wrong password, after the same time and under the same limits. */
  async signIn({ name: typed, password }: Credentials, { address, mark = "" }: Client) {
    const name = UserName.safeParse(typed).data ?? "";
    const user = await this.records.store.users.find("name", name);
    const isKnownBrowser = user !== undefined && hashToken(mark) === hashToken(markOf(user));
    const allowances = new Map([[`${isKnownBrowser ? "browser" : "account"} ${name}`, WRONG_PER_ACCOUNT]]);
    if (!isKnownBrowser && address !== undefined) allowances.set(`address ${networkOf(address)}`, WRONG_PER_ADDRESS);
    const hasher = isKnownBrowser ? this.hasher : this.#hasherForStrangers;

    const isRight = await this.#throttle.guess(allowances, () => hasher.matches(password, user?.passwordHash));
    if (!isRight || !user) return undefined;
    return this.records.admit(async (tables, now) => {
      const current = await stillThere(tables, user);
      return current && sessionFor(tables, current, now);
    });
  }

  /** Ends all of the user's sessions, and answers with a new one. */
  async changeOwn({ name, method, userId }: Actor, { current, password }: PasswordChange) {
    const user = method === "password" && userId !== null && (await this.records.store.users.find("id", userId));
    if (!user) throw new Refusal("conflict", "You did not sign in with a password, so you have none to change.");
    const wrong = invalidAt("current", "This is not your present password. Type it again.");
    const allowances = new Map([[`session ${name}`, WRONG_PER_ACCOUNT]]);
    if (!(await this.#throttle.guess(allowances, () => this.hasher.matches(current, user.passwordHash)))) throw wrong;
    const passwordHash = await this.hasher.hash(password);
    return this.records.change(name, async (change) => {
      const unchanged = await stillThere(change.tables, user);
      if (!unchanged) throw wrong;
      return sessionFor(change.tables, await changeUser(change, unchanged, { passwordHash }), change.now);
    });
  }
}
