import type { Session } from "../session.ts";
import type { UserRow } from "./index.ts";

export class Users {
  constructor(private readonly session: Session) {}

  all(): Promise<UserRow[]> {
    return this.session.db.selectFrom("users").selectAll().execute();
  }

  find(column: "id" | "name" | "subject", value: string): Promise<UserRow | undefined> {
    return this.session.db.selectFrom("users").selectAll().where(column, "=", value).executeTakeFirst();
  }

  async anyHasPassword(): Promise<boolean> {
    const found = this.session.db.selectFrom("users").select("id").where("passwordHash", "is not", null).limit(1);
    return (await found.executeTakeFirst()) !== undefined;
  }

  async add(user: UserRow): Promise<void> {
    await this.session.db.insertInto("users").values(user).execute();
  }

  async change(id: string, change: Partial<Pick<UserRow, "role" | "passwordHash" | "lastSignInAt">>): Promise<void> {
    await this.session.db.updateTable("users").set(change).where("id", "=", id).execute();
  }

  async remove(id: string): Promise<void> {
    await this.session.db.deleteFrom("users").where("id", "=", id).execute();
  }
}
