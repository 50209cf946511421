import "./frame.css";
import { useQuery } from "@tanstack/react-query";
import { useEffect } from "react";
import { reads } from "../api/reads.ts";
import { signedOut } from "../api/request.ts";
import { connection, socket } from "../api/socket.ts";
import { BackfillDialog } from "../run/backfill.tsx";
import { Confirmation } from "../ui/confirm.tsx";
import { Unread } from "../ui/empty.tsx";
import { me as meRead } from "../ui/may.ts";
import { useSignal } from "../ui/signal.ts";
import { Toast } from "../ui/toasts.tsx";
import { Banners } from "./banners.tsx";
import { GuardedScreen } from "./guarded-screen.tsx";
import { Header } from "./header.tsx";
import { Navigation } from "./navigation.tsx";
import { Palette } from "./palette.tsx";
import { useScreen } from "./screens.ts";
import { SignIn } from "./sign-in.tsx";

function SkipLink() {
  return (
    <button type="button" className="button skip" onClick={() => document.getElementById("screen")?.focus()}>
      Skip to the content
    </button>
  );
}

export function Frame() {
  return useSignal(signedOut) ? <SignIn /> : <SignedIn />;
}

function SignedIn() {
  const { data: status, error, isFetched: answered } = useQuery(reads.status);
  const { data: me, error: meError } = useQuery(meRead);

  // Connecting reads everything again, so a screen drawn before that would be read twice.
  const connecting = useSignal(connection) === "connecting";

  useEffect(() => {
    if (!answered) return;
    socket.connect();
    return () => void socket.disconnect();
  }, [answered]);

  const screen = useScreen()?.label;
  useEffect(() => {
    if (status) document.title = screen ? `${screen} · ${status.instanceName}` : status.instanceName;
  }, [status, screen]);

  if (!status || !me)
    return (
      <main className="pane">
        <Unread error={error ?? meError} />
      </main>
    );
  return (
    <div className="frame">
      <SkipLink />
      <Header status={status} />
      <Navigation me={me} />
      <div className="sheet">
        <Banners status={status} error={error} />
        <main id="screen" tabIndex={-1}>
          {!connecting && <GuardedScreen signedInAs={me.role} />}
        </main>
      </div>
      <BackfillDialog />
      <Confirmation />
      <Palette status={status} me={me} />
      <Toast />
    </div>
  );
}
