import type { Session } from "../session.ts";

export type AlertSchema = Record<never, never>;

export function alertTablesOn(_session: Session) {
  return {};
}
