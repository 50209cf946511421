import { delimiter } from "node:path";
import type { TemplateScope } from "@belfry/model";
import type { Account } from "./account.ts";

export interface CommandDefaults {
  env: Record<string, string>;
  /** A folder to put first in PATH. */
  extraPath: string;
}

/** A list of what may pass, and not of what may not, so that no new token or key ever passes by oversight. */
const INHERITED = /^(LANG|LANGUAGE|LC_[A-Z]+|TZ|TMPDIR|(HTTPS?|NO)_PROXY|(https?|no)_proxy|SSL_CERT_(FILE|DIR))$/;
const STANDARD_PATH = "/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin";

export const RUN_VARIABLES = {
  BELFRY_RUN_ID: "id",
  BELFRY_JOB: "job",
  BELFRY_SLOT: "slot",
  BELFRY_ATTEMPT: "attempt",
} as const;

export function inheritedEnvironment(server: NodeJS.ProcessEnv, defaults?: CommandDefaults): Record<string, string> {
  const passed = Object.entries(server).flatMap(([name, value]) =>
    value && INHERITED.test(name) ? [[name, value]] : [],
  );
  const PATH = [defaults?.extraPath, server.PATH || STANDARD_PATH].filter(Boolean).join(delimiter);
  return { ...Object.fromEntries(passed), PATH, ...defaults?.env };
}

export function accountEnvironment({ name, home }: Account): Record<string, string> {
  return { HOME: home, USER: name, LOGNAME: name };
}

export function runEnvironment(run: TemplateScope["run"]): Record<string, string> {
  return Object.fromEntries(Object.entries(RUN_VARIABLES).map(([name, key]) => [name, String(run[key])]));
}
