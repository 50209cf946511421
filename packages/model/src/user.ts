import * as z from "zod";
import { Instant, Name, PositiveDuration } from "./fields.ts";
import { LIMITS } from "./limits.ts";
import { closedObject } from "./validation.ts";
import { quote } from "./wording.ts";

/** Each role may do all that those before it may. */
export const Role = z.enum(["viewer", "operator", "admin"]);
export type Role = z.output<typeof Role>;

export function isAtLeast(role: Role, least: Role): boolean {
  return Role.options.indexOf(role) >= Role.options.indexOf(least);
}

/** It has no colon or space, and so cannot be mistaken in the audit for a token or for somebody from single sign-on. */
export const UserName = z
  .string()
  .max(LIMITS.nameLength)
  .regex(/^(?!\.+$)[\w.@+-]+$/, {
    error: (issue) => `${quote(issue.input)} is not a valid name: use letters, digits and the signs . - _ + @.`,
  })
  .toLowerCase()
  .describe("Letter case does not count.");

const PASSWORD_LENGTH = { min: 8, max: 1000 };

/** No message quotes it. */
const PasswordAttempt = z
  .string({ error: "Give the password as text." })
  .max(PASSWORD_LENGTH.max, { error: `A password has at most ${PASSWORD_LENGTH.max} characters.` })
  .meta({ format: "password" });

const NewPassword = PasswordAttempt.min(PASSWORD_LENGTH.min, {
  error: `A password needs at least ${PASSWORD_LENGTH.min} characters. Choose a longer one.`,
});

export const NewUser = closedObject({ name: UserName, password: NewPassword, role: Role });
export type NewUser = z.output<typeof NewUser>;

/** A new user needs both a password and a role. Of one who exists, what is left out stays. */
export const UserChange = closedObject(NewUser.partial().shape);
export type UserChange = z.output<typeof UserChange>;

export const SignInMethod = z.enum(["password", "oidc"]);

export const UserView = z.object({
  name: z.string().describe("From single sign-on, it begins with sso:"),
  role: Role,
  method: SignInMethod.describe("With oidc, the provider decides the role, and there is no password."),
  createdAt: Instant,
  lastSignInAt: Instant.nullable(),
});
export type UserView = z.output<typeof UserView>;

export const Credentials = closedObject({ name: z.string().trim().max(LIMITS.nameLength), password: PasswordAttempt });
export type Credentials = z.output<typeof Credentials>;

export const PasswordChange = closedObject({ current: PasswordAttempt, password: NewPassword });
export type PasswordChange = z.output<typeof PasswordChange>;

export const Me = z.object({
  name: z.string().describe("As the audit names you."),
  role: Role,
  method: z.enum([...SignInMethod.options, "link", "token"]),
});
export type Me = z.output<typeof Me>;

export const SignInMethods = z.object({
  password: z.boolean().describe("Whether any user has a password."),
  oidc: z.object({ label: z.string() }).nullable().describe("Begins at /login/oidc."),
});
export type SignInMethods = z.output<typeof SignInMethods>;

/** Why the dashboard was opened without a session, as `?signIn=`. */
export type SignInFailure = "expired" | "ssoUnavailable" | "ssoFailed" | "ssoNoRole";

export const NewToken = closedObject({
  name: Name,
  role: Role,
  expiresIn: PositiveDuration.nullable().default("365d").describe("With null, it never expires."),
});
export type NewToken = z.output<typeof NewToken>;

export const TokenView = z.object({
  name: z.string(),
  role: Role,
  createdBy: z.string(),
  createdAt: Instant,
  expiresAt: Instant.nullable(),
  lastUsedAt: Instant.nullable().describe("To within five minutes."),
});
export type TokenView = z.output<typeof TokenView>;

export const IssuedToken = TokenView.extend({ token: z.string().describe("Shown this once.") });
export type IssuedToken = z.output<typeof IssuedToken>;
