import type { Session } from "../session.ts";
import type { ApiTokenRow } from "./index.ts";

/** Known by their hashes. One that has expired stays listed until it is removed. */
export class ApiTokens {
  constructor(private readonly session: Session) {}

  all(): Promise<ApiTokenRow[]> {
    return this.session.db.selectFrom("apiTokens").selectAll().execute();
  }

  ofUser(userId: string): Promise<ApiTokenRow[]> {
    return this.session.db.selectFrom("apiTokens").selectAll().where("userId", "=", userId).orderBy("name").execute();
  }

  find(column: "hash" | "name", value: string): Promise<ApiTokenRow | undefined> {
    return this.session.db.selectFrom("apiTokens").selectAll().where(column, "=", value).executeTakeFirst();
  }

  async add(token: ApiTokenRow): Promise<void> {
    await this.session.db.insertInto("apiTokens").values(token).execute();
  }

  async change(hash: string, change: Partial<Pick<ApiTokenRow, "role" | "lastUsedAt">>): Promise<void> {
    await this.session.db.updateTable("apiTokens").set(change).where("hash", "=", hash).execute();
  }

  async remove(hash: string): Promise<void> {
    await this.session.db.deleteFrom("apiTokens").where("hash", "=", hash).execute();
  }
}
