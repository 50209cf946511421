import { type ClientEvents, isAtLeast, Refusal, type Role } from "@belfry/model";
import type { Actor } from "./actor.ts";

/** What the socket sends unasked is for every role. */
export const EVENT_ROLES: ReadonlyMap<string, Role> = new Map(
  Object.entries({
    followLog: "viewer",
    unfollowLog: "viewer",
    followFeed: "viewer",
    unfollowFeed: "viewer",
  } satisfies Record<keyof ClientEvents, Role>),
);

/** The one rule for routes and socket events. What declares no role is an admin's. */
export function may({ role }: Actor, least: Role = "admin"): boolean {
  return isAtLeast(role, least);
}

export function requireRole(actor: Actor, least: Role | undefined, what = "This"): void {
  if (may(actor, least)) return;
  throw new Refusal(
    "forbidden",
    `${what} needs the role ${least ?? "admin"}, and yours is ${actor.role}. Ask an admin.`,
  );
}
