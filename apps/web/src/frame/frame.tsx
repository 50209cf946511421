import "./frame.css";
import { useQuery } from "@tanstack/react-query";
import { Outlet } from "@tanstack/react-router";
import { useEffect } from "react";
import { reads } from "../api/reads.ts";
import { signedOut } from "../api/request.ts";
import { connection, socket } from "../api/socket.ts";
import { BackfillDialog } from "../run/backfill.tsx";
import { Unread } from "../ui/empty.tsx";
import { useSignal } from "../ui/signal.ts";
import { Toast } from "../ui/toasts.tsx";
import { Banners } from "./banners.tsx";
import { Header } from "./header.tsx";
import { Navigation } from "./navigation.tsx";
import { SignedOut } from "./signed-out.tsx";

export function Frame() {
  return useSignal(signedOut) ? <SignedOut /> : <SignedIn />;
}

function SignedIn() {
  const { data: status, error, isFetched: answered } = useQuery(reads.status);

  // Connecting reads everything again, so a screen drawn before that would be read twice.
  const connecting = useSignal(connection) === "connecting";

  useEffect(() => {
    if (!answered) return;
    socket.connect();
    return () => void socket.disconnect();
  }, [answered]);

  useEffect(() => {
    if (status) document.title = status.instanceName;
  }, [status]);

  if (!status) return <Unread error={error} />;
  return (
    <div className="frame">
      <Header status={status} />
      <Navigation />
      <div className="sheet">
        <Banners status={status} error={error} />
        <main>{!connecting && <Outlet />}</main>
      </div>
      <BackfillDialog />
      <Toast />
    </div>
  );
}
