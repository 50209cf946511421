import { Entries } from "../entries.ts";
import type { Session } from "../session.ts";
import type { SignInRow } from "./index.ts";

type Kind = SignInRow["kind"];

/** One-time links and browser sessions, known by the hashes of their tokens. */
export class SignIns {
  constructor(private readonly session: Session) {}

  async add(signIn: SignInRow): Promise<void> {
    await this.session.db.insertInto("signIns").values(signIn).execute();
    if (signIn.kind === "session") {
      await new Entries(this.session).put({ kind: "instance", name: "signedIn", value: "true", updatedAt: 0 });
    }
  }

  async isValid(kind: Kind, hash: string, now: number): Promise<boolean> {
    const found = this.session.db
      .selectFrom("signIns")
      .select("expiresAt")
      .where("kind", "=", kind)
      .where("hash", "=", hash);
    return ((await found.executeTakeFirst())?.expiresAt ?? 0) > now;
  }

  /** Removes a sign-in. Of any number of callers, at most one is told that it was valid. */
  async take(kind: Kind, hash: string, now: number): Promise<boolean> {
    const removed = this.session.db.deleteFrom("signIns").where("kind", "=", kind).where("hash", "=", hash);
    return ((await removed.returning("expiresAt").executeTakeFirst())?.expiresAt ?? 0) > now;
  }

  async anySessionEver(): Promise<boolean> {
    return (await new Entries(this.session).get("instance", "signedIn")) !== undefined;
  }

  async removeExpired(now: number): Promise<void> {
    await this.session.db.deleteFrom("signIns").where("expiresAt", "<=", now).execute();
  }
}
