import { type ReactNode, useEffect, useId, useRef } from "react";
import { Button } from "./buttons.tsx";
import { Form, type Typed } from "./form.tsx";

interface FormDialogProps {
  title: string;
  submitLabel: string;
  danger?: boolean;
  onSubmit(typed: Typed): Promise<unknown>;
  onClose(): void;
  children: ReactNode;
}

/** Open for as long as it is drawn. It closes once its form is accepted. */
export function FormDialog({ title, submitLabel, danger, onSubmit, onClose, children }: FormDialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const close = () => dialog.current?.close();
  useEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} aria-labelledby={titleId} onClose={onClose}>
      <Form
        onSubmit={(typed) => onSubmit(typed).then(close)}
        footer={({ busy }) => (
          <>
            <Button onClick={close}>Cancel</Button>
            <Button type="submit" look={danger ? "danger" : "primary"} disabled={busy}>
              {submitLabel}
            </Button>
          </>
        )}
      >
        <h2 id={titleId}>{title}</h2>
        {children}
      </Form>
    </dialog>
  );
}
