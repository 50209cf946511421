import type { Action } from "@belfry/model";
import { credentialsUnder, variablesIn } from "@belfry/template";

type Variables = Readonly<Record<string, string>>;

const known = new WeakMap<Variables, ReadonlyMap<string, string[]>>();

function credentialsByName(vars: Variables): ReadonlyMap<string, string[]> {
  const all = Object.entries(vars).map(([name, value]) => [name, credentialsUnder(name, value)] as const);
  return new Map(all.filter(([, credentials]) => credentials.length > 0));
}

/** The credentials among an action's variables. Only its log hides them: a follower may need the output whole. */
export function logCredentials(action: Action, vars: Variables): string[] {
  const held = known.get(vars) ?? credentialsByName(vars);
  known.set(vars, held);
  const used = held.size === 0 ? [] : variablesIn(action).flatMap((name) => held.get(name) ?? []);
  const env = action.type === "command" ? Object.entries(action.env ?? {}) : [];
  return [...used, ...env.flatMap(([name, value]) => credentialsUnder(name, value))];
}
