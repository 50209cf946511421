import type { Role } from "@belfry/model";
import type { Session } from "../session.ts";
import { ApiTokens } from "./api-tokens.ts";
import { SignIns } from "./sign-ins.ts";
import { Users } from "./users.ts";

export interface SignInRow {
  /** A `session` began with a link, and is an admin's. A node of a version without roles knows no `userSession`. */
  kind: "link" | "session" | "userSession";
  hash: string;
  expiresAt: number;
  /** Who signed in, or who made the link. */
  userId: string | null;
}

export interface UserRow {
  /** Never given out again, so that a namesake inherits nothing. */
  id: string;
  name: string;
  role: Role;
  passwordHash: string | null;
  /** From single sign-on: the issuer, and its id for this person. */
  subject: string | null;
  createdAt: number;
  lastSignInAt: number | null;
}

export interface ApiTokenRow {
  hash: string;
  name: string;
  role: Role;
  /** The user who made it, directly or through another token. */
  userId: string | null;
  createdBy: string;
  createdAt: number;
  expiresAt: number | null;
  lastUsedAt: number | null;
}

export interface AccessSchema {
  signIns: SignInRow;
  users: UserRow;
  apiTokens: ApiTokenRow;
}

export function accessTablesOn(session: Session) {
  return { signIns: new SignIns(session), users: new Users(session), apiTokens: new ApiTokens(session) };
}
