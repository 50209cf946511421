import { DAY, HOUR, type Me } from "@belfry/model";
import type { SignInRow, Tables, UserRow } from "@belfry/store";
import { hashToken, newToken } from "./tokens.ts";

export interface NewSession {
  token: string;
  lifetime: number;
}

/** The provider is asked for a person's groups only at sign-in, so its sessions are short. */
export const SESSION_LIFETIMES = { link: 30 * DAY, password: 30 * DAY, oidc: 12 * HOUR };

export const methodOf = ({ subject }: Pick<UserRow, "subject">) => (subject === null ? "password" : "oidc");

export async function addSignIn({ signIns }: Tables, signIn: Omit<SignInRow, "hash">): Promise<string> {
  const token = newToken();
  await signIns.add({ ...signIn, hash: hashToken(token) });
  return token;
}

export async function beginSession(tables: Tables, user: UserRow, now: number): Promise<NewSession & { me: Me }> {
  const { id, name, role } = user;
  const method = methodOf(user);
  const lifetime = SESSION_LIFETIMES[method];
  const token = await addSignIn(tables, { kind: "userSession", userId: id, expiresAt: now + lifetime });
  await tables.users.change(id, { lastSignInAt: now });
  await tables.audit.add(name, now, [{ kind: "user", action: "signedIn", name, after: { method, role } }]);
  return { token, lifetime, me: { name, role, method } };
}
