import { existsSync } from "node:fs";
import { resolve } from "node:path";
import type { AttemptContext } from "@belfry/model";
import type { Account } from "./account.ts";
import { accountEnvironment, runEnvironment } from "./environment.ts";
import type { Invocation } from "./invocation.ts";

/** Exactly what is executed. */
export interface Plan extends Invocation {
  cwd: string;
  account: Account;
}

export function planCommand(
  invocation: Invocation,
  account: Account,
  inherited: Record<string, string>,
  { scope }: AttemptContext,
): Plan {
  const env = { ...inherited, ...accountEnvironment(account), ...invocation.env, ...runEnvironment(scope.run) };
  // Service accounts often name a home that does not exist.
  const cwd = resolve(existsSync(account.home) ? account.home : "/", invocation.cwd ?? ".");
  return { ...invocation, env, cwd, account };
}

export function describePlan({ argv, account, cwd, env, stdin }: Plan): string {
  return [
    `argv: ${JSON.stringify(argv)}`,
    `user: ${account.name}`,
    `cwd: ${cwd}`,
    ...Object.entries(env).map(([name, value]) => `env: ${name}=${value}`),
    ...(stdin === undefined ? [] : ["stdin:", stdin]),
  ].join("\n");
}
