import { EventEmitter } from "node:events";
import { type Clock, type Deed, Refusal } from "@belfry/model";
import type { Store, Tables } from "@belfry/store";
import type { Actor } from "./actor.ts";

/** One transaction on users, tokens and sessions. */
export interface Change {
  tables: Tables;
  now: number;
  audit(deed: Deed): Promise<void>;
}

/** Takes every change to who may come in. After `revoked`, somebody who was let in may no longer be. */
export class Records extends EventEmitter<{ revoked: [] }> {
  constructor(
    readonly store: Store,
    readonly clock: Clock,
  ) {
    super();
  }

  /** For a sign-in, which takes nothing from anybody. It never runs beside `change`. */
  admit<T>(work: (tables: Tables, now: number) => Promise<T>): Promise<T> {
    return this.store.transact((tables) => work(tables, this.clock.now()));
  }

  async change<T>(by: string, work: (change: Change) => Promise<T>): Promise<T> {
    const result = await this.store.transact(
      (tables) => {
        const now = this.clock.now();
        return work({ tables, now, audit: (deed) => tables.audit.add(by, now, [deed]) });
      },
      { exclusive: true },
    );
    this.emit("revoked");
    return result;
  }

  /** Looks at the admin's user once more, so that one who is being removed cannot leave a token or a link behind. */
  changeAsAdmin<T>({ name, userId }: Actor, work: (change: Change) => Promise<T>): Promise<T> {
    return this.change(name, async (change) => {
      if (userId !== null && (await change.tables.users.find("id", userId))?.role !== "admin") {
        throw new Refusal("forbidden", "You are no longer an admin.");
      }
      return work(change);
    });
  }
}
