import { BASE_PATH } from "../api/base-path.ts";

export function SignedOut() {
  const linkExpired = new URLSearchParams(location.search).get("signIn") === "expired";
  return (
    <main className="signed-out">
      <img src={`${BASE_PATH}/icon.svg`} alt="" width={40} height={40} />
      <h1>Sign in to Belfry</h1>
      {linkExpired && (
        <p role="alert" className="callout bad">
          That link has expired or was already used.
        </p>
      )}
      <p className="muted">On the machine where Belfry runs, ask for a sign-in link:</p>
      <pre className="code">belfry login-link</pre>
      <p className="muted">Open it in this browser. Each link works once.</p>
    </main>
  );
}
