import type { AttachmentRow } from "./rows.ts";
import type { Session } from "./session.ts";

export class Attachments {
  constructor(private readonly session: Session) {}

  private ofRun(runSeq: number) {
    return this.session.db.selectFrom("attachments").where("runSeq", "=", runSeq);
  }

  list(runSeq: number): Promise<Omit<AttachmentRow, "runSeq" | "base64">[]> {
    const attachments = this.ofRun(runSeq).select(["name", "contentType", "bytes", "attachedAt"]);
    return attachments.orderBy("attachedAt").orderBy("name").execute();
  }

  get(runSeq: number, name: string): Promise<AttachmentRow | undefined> {
    return this.ofRun(runSeq).selectAll().where("name", "=", name).executeTakeFirst();
  }

  async put(row: AttachmentRow): Promise<void> {
    const { db } = this.session;
    await db.deleteFrom("attachments").where("runSeq", "=", row.runSeq).where("name", "=", row.name).execute();
    await db.insertInto("attachments").values(row).execute();
  }
}
