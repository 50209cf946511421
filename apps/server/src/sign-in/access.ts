import type { Clock } from "@belfry/model";
import type { Store } from "@belfry/store";
import type { Journal } from "../process/journal.ts";
import { ApiTokens } from "./api-tokens.ts";
import type { OidcSettings } from "./oidc-settings.ts";
import { PasswordHasher } from "./password-hasher.ts";
import { PasswordSignIn } from "./password-sign-in.ts";
import { Records } from "./records.ts";
import { SignIn, type SignInOptions } from "./sign-in.ts";
import { SingleSignOn } from "./single-sign-on.ts";
import { Users } from "./users.ts";

interface AccessOptions extends SignInOptions {
  store: Store;
  clock: Clock;
  journal: Journal;
  oidc: OidcSettings | undefined;
}

export type Access = ReturnType<typeof openAccess>;

export function openAccess({ store, clock, journal, oidc, ...options }: AccessOptions) {
  const records = new Records(store, clock);
  const hasher = new PasswordHasher();
  const apiTokens = new ApiTokens(records, journal);
  return {
    signIn: new SignIn(records, apiTokens, options),
    passwordSignIn: new PasswordSignIn(records, hasher),
    singleSignOn: oidc && new SingleSignOn(records, oidc),
    users: new Users(records, hasher),
    apiTokens,
  };
}
