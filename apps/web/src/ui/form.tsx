import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { FormError, faultsOf } from "./field.tsx";

/** The text in the field at `path`; a ticked box has "on". */
export type Typed = (path: string) => string;

interface FormProps {
  className?: string;
  onSubmit(typed: Typed): Promise<unknown>;
  /** The buttons. */
  footer(state: { busy: boolean }): ReactNode;
  children: ReactNode;
}

/** Sends itself, and after a refusal shows each fault at its field and leads to the first. */
export function Form({ className = "", onSubmit, footer, children }: FormProps) {
  const form = useRef<HTMLFormElement>(null);
  const { mutate, error, isPending } = useMutation({ mutationFn: onSubmit, meta: { showsOwnError: true } });
  const [shownAtFields, setShownAtFields] = useState(false);

  useEffect(() => {
    const marked = [...(form.current?.querySelectorAll<HTMLElement>("[aria-invalid=true]") ?? [])];
    const faults = faultsOf(error).length;
    setShownAtFields(faults > 0 && marked.length >= faults);
    if (faults === 0) return;
    for (const control of marked) control.closest("details")?.setAttribute("open", "");
    marked[0]?.focus();
    // With the message below it.
    marked[0]?.closest(".field")?.scrollIntoView({ block: "nearest" });
  }, [error]);

  return (
    <form
      ref={form}
      className={`form ${className}`}
      onSubmit={(event) => {
        event.preventDefault();
        const data = new FormData(event.currentTarget);
        if (!isPending) mutate((path) => String(data.get(path) ?? ""));
      }}
    >
      <FormError value={error}>{children}</FormError>
      <footer>
        <p role="alert" className={shownAtFields ? "bad see-fields" : "bad"}>
          {error && (shownAtFields ? "Nothing was changed. See the marked fields." : error.message)}
        </p>
        {footer({ busy: isPending })}
      </footer>
    </form>
  );
}
