import { randomUUID } from "node:crypto";
import { invalidAt, quote, Refusal, type Role, toInstant, type UserChange, type UserView } from "@belfry/model";
import type { UserRow } from "@belfry/store";
import type { Actor } from "./actor.ts";
import { limitTokensOf } from "./api-tokens.ts";
import type { PasswordHasher } from "./password-hasher.ts";
import type { Change, Records } from "./records.ts";
import { methodOf } from "./sessions.ts";

function viewOf(user: UserRow): UserView {
  const { name, role, createdAt, lastSignInAt } = user;
  return { name, role, method: methodOf(user), createdAt: toInstant(createdAt), lastSignInAt: toInstant(lastSignInAt) };
}

export async function addUser(
  { tables, now, audit }: Change,
  fields: Pick<UserRow, "name" | "role" | "passwordHash" | "subject">,
): Promise<UserRow> {
  const user = { ...fields, id: randomUUID(), createdAt: now, lastSignInAt: null };
  await tables.users.add(user);
  await audit({ kind: "user", action: "created", name: user.name, after: { role: user.role } });
  return user;
}

/** Any real change ends the user's sessions. */
export async function changeUser(
  change: Change,
  user: UserRow,
  { role = user.role, passwordHash }: { role?: Role; passwordHash?: string },
): Promise<UserRow> {
  if (role === user.role && passwordHash === undefined) return user;
  const fields = { role, passwordHash: passwordHash ?? user.passwordHash };
  await change.tables.users.change(user.id, fields);
  await change.tables.signIns.removeOfUser(user.id);
  const after = { role, ...(passwordHash && { password: "changed" }) };
  await change.audit({ kind: "user", action: "updated", name: user.name, before: { role: user.role }, after });
  await limitTokensOf(change, user.id, role);
  return { ...user, ...fields };
}

export async function removeUser(change: Change, { id, name, role }: UserRow): Promise<void> {
  await change.tables.users.remove(id);
  await change.tables.signIns.removeOfUser(id);
  await change.audit({ kind: "user", action: "deleted", name, before: { role } });
  await limitTokensOf(change, id, undefined);
}

/** What an admin does with users. */
export class Users {
  constructor(
    private readonly records: Records,
    private readonly hasher: PasswordHasher,
  ) {}

  async list(): Promise<UserView[]> {
    return (await this.records.store.users.all()).map(viewOf);
  }

  async save(by: Actor, { name, password, role }: UserChange & { name: string }, { mustBeNew = false } = {}) {
    const passwordHash = password === undefined ? undefined : await this.hasher.hash(password);
    return this.records.changeAsAdmin(by, async (change) => {
      const known = await change.tables.users.find("name", name);
      if (known && mustBeNew) {
        throw new Refusal("conflict", `name: There is a user named ${quote(name)}. Choose another name.`);
      }
      if (known) return { created: false, user: viewOf(await changeUser(change, known, { role, passwordHash })) };
      if (role === undefined || passwordHash === undefined) {
        const why = `There is no user ${quote(name)} yet, and a new one needs both a password and a role.`;
        throw invalidAt(role === undefined ? "role" : "password", why);
      }
      return { created: true, user: viewOf(await addUser(change, { name, role, passwordHash, subject: null })) };
    });
  }

  remove(by: Actor, name: string): Promise<void> {
    return this.records.changeAsAdmin(by, async (change) => {
      const user = await change.tables.users.find("name", name);
      if (!user) throw new Refusal("notFound", `There is no user named ${quote(name)}.`);
      await removeUser(change, user);
    });
  }
}
