import { Refusal } from "@belfry/model";
import { Link } from "@tanstack/react-router";
import { CircleAlert, CircleCheck, X } from "lucide-react";
import { useEffect } from "react";
import { IconButton } from "./buttons.tsx";
import { Signal, useSignal } from "./signal.ts";

const SHOWN_MS = 5000;

const current = new Signal<{ text: string; failed?: boolean; runId?: string } | null>(null);

const dismiss = () => current.set(null);

export const toast = (text: string) => current.set({ text });

export function toastError(error: Error) {
  current.set({ text: error.message, failed: true, runId: error instanceof Refusal ? error.details.busyRunId : "" });
}

export function Toast() {
  const shown = useSignal(current);
  useEffect(() => {
    if (!shown || shown.failed) return;
    const timer = setTimeout(dismiss, SHOWN_MS);
    return () => clearTimeout(timer);
  }, [shown]);
  if (!shown) return null;
  return (
    <div className="toast" role={shown.failed ? "alert" : "status"}>
      {shown.failed ? <CircleAlert className="bad" /> : <CircleCheck className="good" />}
      <p>{shown.text}</p>
      {shown.runId && (
        <Link to="/runs/$id" params={{ id: shown.runId }} className="button" onClick={dismiss}>
          Open that run
        </Link>
      )}
      <IconButton icon={X} label="Dismiss" onClick={dismiss} />
    </div>
  );
}
