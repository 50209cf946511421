import { Refusal } from "@belfry/model";
import { useMutation } from "@tanstack/react-query";
import { Link } from "@tanstack/react-router";
import { CircleAlert, CircleCheck, X } from "lucide-react";
import { useEffect } from "react";
import { Button, IconButton } from "./buttons.tsx";
import { Signal, useSignal } from "./signal.ts";

const SHOWN_MS = 5000;
const SHOWN_WITH_UNDO_MS = 12_000;

interface Shown {
  text: string;
  /** It stays until it is dismissed. */
  failed?: boolean;
  runId?: string;
  undo?(): Promise<unknown>;
}

const current = new Signal<Shown | null>(null);

const dismiss = () => current.set(null);

export const toast = (text: string, more: Pick<Shown, "undo" | "failed"> = {}) => current.set({ text, ...more });

export function toastError(error: Error) {
  current.set({ text: error.message, failed: true, runId: error instanceof Refusal ? error.details.busyRunId : "" });
}

export function Toast() {
  const shown = useSignal(current);
  const undo = useMutation({ mutationFn: async () => shown?.undo?.(), onSuccess: () => toast("Undone.") });
  useEffect(() => {
    if (!shown || shown.failed) return;
    const timer = setTimeout(dismiss, shown.undo ? SHOWN_WITH_UNDO_MS : SHOWN_MS);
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
      {shown.undo && (
        <Button shortcut="z" disabled={undo.isPending} onClick={() => undo.mutate()}>
          Undo
        </Button>
      )}
      <IconButton icon={X} label="Dismiss" onClick={dismiss} />
    </div>
  );
}
