import { X } from "lucide-react";
import { type ReactNode, useEffect, useRef } from "react";
import { IconButton } from "./buttons.tsx";

interface InspectorProps {
  label: string;
  /** The name or id of what is shown. */
  subject: string;
  onClose(): void;
  children: ReactNode;
}

/** The pane beside a list. Esc closes it, and the focus goes back to where it came from. */
export function Inspector({ label, subject, onClose, children }: InspectorProps) {
  const pane = useRef<HTMLElement>(null);

  useEffect(() => {
    const opener = document.activeElement;
    pane.current?.focus();
    return () => {
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, []);

  // After a rename or "Run now", the button that had the focus is gone.
  useEffect(() => {
    if (subject && document.activeElement === document.body) pane.current?.focus();
  }, [subject]);

  useEffect(() => {
    function closeOnEscape({ key, target }: KeyboardEvent) {
      const clearsSearch = target instanceof HTMLInputElement && target.type !== "checkbox" && target.value !== "";
      if (key === "Escape" && !clearsSearch && !document.querySelector("dialog[open], :popover-open")) onClose();
    }
    addEventListener("keydown", closeOnEscape);
    return () => removeEventListener("keydown", closeOnEscape);
  }, [onClose]);

  return (
    <aside ref={pane} className="inspector" aria-label={label} tabIndex={-1}>
      <div className="inspector-close">
        <kbd>Esc</kbd>
        <IconButton icon={X} label="Close" onClick={onClose} />
      </div>
      {children}
    </aside>
  );
}
