import type { Session } from "../session.ts";
import { AlertMemory } from "./alert-memory.ts";
import { Alerts } from "./alerts.ts";
import { Messages } from "./messages.ts";
import { Snoozes } from "./snoozes.ts";
import { Streaks } from "./streaks.ts";
import { Vigils } from "./vigils.ts";
import { Watched } from "./watched.ts";

export type { OpenAlert } from "./alerts.ts";
export type * from "./rows.ts";
export type { WatchedJob, WatchedRun } from "./watched.ts";

export function alertTablesOn(session: Session) {
  return {
    alerts: new Alerts(session),
    messages: new Messages(session),
    streaks: new Streaks(session),
    vigils: new Vigils(session),
    snoozes: new Snoozes(session),
    watched: new Watched(session),
    alertMemory: new AlertMemory(session),
  };
}
