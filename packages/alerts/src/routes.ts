import { createHash } from "node:crypto";
import type { AlertKind, Notify } from "@belfry/model";
import type { Route } from "@belfry/store";

const OUTPUT = " output";

/** A job's output goes its own way, so that no failure waits behind it. */
export function routeOf({ channel, to }: Notify, kind: AlertKind): Route {
  const recipients = to ? JSON.stringify(to) : null;
  const theirs = recipients ? ` ${createHash("sha256").update(recipients).digest("base64url")}` : "";
  return { route: channel + theirs + (kind === "output" ? OUTPUT : ""), channel, recipients };
}

export const channelOf = (route: string) => route.replace(/ .*/, "");

export const carriesOutput = (route: string) => route.endsWith(OUTPUT);
