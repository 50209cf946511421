import "./sign-in.css";
import type { SignInFailure, SignInMethods } from "@belfry/model";
import { useQuery } from "@tanstack/react-query";
import { useEffect } from "react";
import { BASE_PATH } from "../api/base-path.ts";
import { one } from "../api/reads.ts";
import { isRefusal, request, toQueryString } from "../api/request.ts";
import { Button } from "../ui/buttons.tsx";
import { TextField } from "../ui/field.tsx";
import { Form, type Typed } from "../ui/form.tsx";

const FAILURES: Record<SignInFailure, string> = {
  expired: "That link has expired or was already used.",
  ssoUnavailable: "Single sign-on cannot be used right now. Try again later. Belfry's log says why.",
  ssoFailed: "Single sign-on did not finish. Try again. Belfry's log says why.",
  ssoNoRole: "You have no access: none of your groups has a role in Belfry. Ask an admin.",
};

/** The page that was asked for, below the base path. */
function askedFor(): string {
  const query = Object.fromEntries(new URLSearchParams(location.search));
  return (location.pathname.slice(BASE_PATH.length) || "/") + toQueryString({ ...query, signIn: undefined });
}

/** Loads the page anew, so that nothing is left of what the last person read. Refused without a session. */
async function enter() {
  await request("GET", "/me");
  history.replaceState(history.state, "", BASE_PATH + askedFor());
  location.reload();
}

async function signIn(typed: Typed) {
  await request("POST", "/login", { name: typed("name"), password: typed("password") });
  await enter().catch((error) => {
    if (!isRefusal(error, "denied")) throw error;
    throw new Error("The password is right, but this browser did not keep the cookie. Allow cookies for this site.");
  });
}

function PasswordForm({ isOnlyWay }: { isOnlyWay: boolean }) {
  return (
    <Form
      onSubmit={signIn}
      footer={({ busy }) => (
        <Button type="submit" look={isOnlyWay ? "primary" : undefined} disabled={busy}>
          Sign in
        </Button>
      )}
    >
      <TextField path="name" label="Name" autoComplete="username" autoFocus={isOnlyWay} required />
      <TextField path="password" label="Password" type="password" autoComplete="current-password" required />
    </Form>
  );
}

function LinkAdvice() {
  return (
    <div className="link-advice">
      <p className="muted">On the machine where Belfry runs, ask for a sign-in link:</p>
      <pre className="code">belfry login-link</pre>
      <p className="muted">Open it in this browser. It works once, and signs you in as an admin.</p>
    </div>
  );
}

function Ways({ password, oidc }: SignInMethods) {
  if (!password && !oidc) return <LinkAdvice />;
  return (
    <>
      {oidc && (
        <a className="button primary" href={`${BASE_PATH}/login/oidc${toQueryString({ next: askedFor() })}`}>
          <span className="clip">Sign in with {oidc.label}</span>
        </a>
      )}
      {oidc && password && <p className="or">or</p>}
      {password && <PasswordForm isOnlyWay={!oidc} />}
      <details>
        <summary>Locked out?</summary>
        {password && <p className="muted">An admin can give you a new password.</p>}
        <LinkAdvice />
      </details>
    </>
  );
}

export function SignIn() {
  const { data: methods, error } = useQuery(one<SignInMethods>(["instance"], "/sign-in-methods"));
  const cause = new URLSearchParams(location.search).get("signIn");
  const failure = Object.entries(FAILURES).find(([name]) => name === cause)?.[1] ?? error?.message;

  // Another tab may have signed in meanwhile, as one that opens a link does. If none has, this page stays.
  useEffect(() => {
    const tryToEnter = () => enter().catch(() => {});
    document.title = "Sign in · Belfry";
    addEventListener("focus", tryToEnter);
    return () => removeEventListener("focus", tryToEnter);
  }, []);

  return (
    <main className="sign-in">
      <img src={`${BASE_PATH}/icon.svg`} alt="" width={40} height={40} />
      <h1>Sign in to Belfry</h1>
      {(methods || failure) && (
        <div className="sign-in-card">
          {failure && (
            <p role="alert" className="callout bad">
              {failure}
            </p>
          )}
          {methods && <Ways {...methods} />}
        </div>
      )}
    </main>
  );
}
