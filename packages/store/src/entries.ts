import type { EntryRow } from "./rows.ts";
import type { Session } from "./session.ts";

type Kind = EntryRow["kind"];

/** Small named values: calendars, variables, sealed secrets, and facts about the installation. */
export class Entries {
  constructor(private readonly session: Session) {}

  all(kind: Kind): Promise<EntryRow[]> {
    return this.session.db.selectFrom("entries").selectAll().where("kind", "=", kind).orderBy("name").execute();
  }

  async get(kind: Kind, name: string): Promise<string | undefined> {
    const entry = this.session.db
      .selectFrom("entries")
      .select("value")
      .where("kind", "=", kind)
      .where("name", "=", name);
    return (await entry.executeTakeFirst())?.value;
  }

  async put(entry: EntryRow): Promise<void> {
    const { value, updatedAt } = entry;
    await this.session.db
      .insertInto("entries")
      .values(entry)
      .onConflict((conflict) => conflict.columns(["kind", "name"]).doUpdateSet({ value, updatedAt }))
      .execute();
  }

  async remove(kind: Kind, name: string): Promise<void> {
    await this.session.db.deleteFrom("entries").where("kind", "=", kind).where("name", "=", name).execute();
  }
}
