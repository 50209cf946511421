import { Entries } from "../entries.ts";
import type { Session } from "../session.ts";
import type { SignInRow } from "./index.ts";

/** One-time links and browser sessions, known by the hashes of their tokens. */
export class SignIns {
  constructor(private readonly session: Session) {}

  async add(signIn: SignInRow): Promise<void> {
    await this.session.db.insertInto("signIns").values(signIn).execute();
    if (signIn.kind !== "link") {
      await new Entries(this.session).put({ kind: "instance", name: "signedIn", value: "true", updatedAt: 0 });
    }
  }

  /** A session that has not expired, with what is known of its user. */
  findSession(hash: string, now: number) {
    return this.session.db
      .selectFrom("signIns")
      .leftJoin("users", "users.id", "signIns.userId")
      .select(["kind", "userId", "name", "role", "subject"])
      .where("kind", "in", ["session", "userSession"])
      .where("hash", "=", hash)
      .where("expiresAt", ">", now)
      .executeTakeFirst();
  }

  /** Removes a link. Of any number of callers, at most one gets it. */
  async takeLink(hash: string, now: number): Promise<SignInRow | undefined> {
    const removed = this.session.db.deleteFrom("signIns").where("kind", "=", "link").where("hash", "=", hash);
    return removed.where("expiresAt", ">", now).returningAll().executeTakeFirst();
  }

  async endSession(hash: string): Promise<void> {
    const sessions = this.session.db.deleteFrom("signIns").where("kind", "in", ["session", "userSession"]);
    await sessions.where("hash", "=", hash).execute();
  }

  async removeOfUser(userId: string): Promise<void> {
    await this.session.db.deleteFrom("signIns").where("userId", "=", userId).execute();
  }

  async anySessionEver(): Promise<boolean> {
    return (await new Entries(this.session).get("instance", "signedIn")) !== undefined;
  }

  async removeExpired(now: number): Promise<void> {
    await this.session.db.deleteFrom("signIns").where("expiresAt", "<=", now).execute();
  }
}
