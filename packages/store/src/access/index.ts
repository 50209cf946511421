import type { Session } from "../session.ts";
import { SignIns } from "./sign-ins.ts";

export interface SignInRow {
  kind: "link" | "session";
  hash: string;
  expiresAt: number;
}

export interface AccessSchema {
  signIns: SignInRow;
}

export function accessTablesOn(session: Session) {
  return { signIns: new SignIns(session) };
}
