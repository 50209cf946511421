import type { ReactNode } from "react";
import { FormDialog } from "./form-dialog.tsx";
import { Signal, useSignal } from "./signal.ts";

interface Question {
  title: string;
  text: ReactNode;
  /** The verb on the button. */
  submitLabel: string;
  danger?: boolean;
  /** If it is refused, the dialog stays open and says why. */
  onSubmit(): Promise<unknown>;
}

const asked = new Signal<Question | null>(null);

export const askToConfirm = (question: Question) => asked.set(question);

export function Confirmation() {
  const question = useSignal(asked);
  if (!question) return null;
  return (
    <FormDialog {...question} onClose={() => asked.set(null)}>
      <p className="muted">{question.text}</p>
    </FormDialog>
  );
}
