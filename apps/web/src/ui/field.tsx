import { Refusal } from "@belfry/model";
import { type ComponentProps, createContext, type ReactNode, use, useId, useState } from "react";

/** What was last refused in the form around a field. */
export const FormError = createContext<Error | null>(null);

export const faultsOf = (error: Error | null) => (error instanceof Refusal && error.details.faults) || [];

const liesUnder = (path: string, parent: string) =>
  `${path}.`.startsWith(`${parent}.`) || path.startsWith(`${parent}[`);

export interface FieldProps {
  /** Where the value stands in the request, as a fault names it. */
  path: string;
  label: string;
  hint?: ReactNode;
  /** Other paths whose faults are shown here. */
  alsoFor?: string[];
}

export interface ControlProps {
  id: string;
  name: string;
  "aria-invalid": boolean;
  "aria-describedby": string;
}

/** A label, a control, and below it what is wrong with the value or else a hint. */
export function Field(props: FieldProps & { children(control: ControlProps): ReactNode }) {
  const { path, label, hint, alsoFor = [], children } = props;
  const id = useId();
  const error = use(FormError);
  // A fault is about the value that was sent, so it goes once that value is changed.
  const [answered, setAnswered] = useState<Error[]>([]);
  const faults = faultsOf(error && answered.includes(error) ? null : error).filter(
    (fault) => liesUnder(fault.path, path) || alsoFor.includes(fault.path),
  );
  const note = faults.map((fault) => fault.message).join(" ") || hint;
  return (
    <div className="field" onChange={() => error && faults.length > 0 && setAnswered([...answered, error])}>
      <label htmlFor={id}>{label}</label>
      {children({ id, name: path, "aria-invalid": faults.length > 0, "aria-describedby": `${id}-note` })}
      <p id={`${id}-note`} className={faults.length > 0 ? "note bad" : "note"}>
        {note}
      </p>
    </div>
  );
}

export type TextFieldProps = FieldProps &
  Omit<ComponentProps<"input"> & ComponentProps<"textarea">, "ref"> & { code?: boolean };

/** With `rows`, it takes several lines. */
export function TextField({ path, label, hint, alsoFor, code, ...rest }: TextFieldProps) {
  const Control = rest.rows ? "textarea" : "input";
  return (
    <Field {...{ path, label, hint, alsoFor }}>
      {(control) => (
        <Control
          className={code ? "mono" : undefined}
          autoComplete="off"
          autoCapitalize="off"
          spellCheck={false}
          {...control}
          {...rest}
        />
      )}
    </Field>
  );
}

export function CheckField({ path, label, hint, ...input }: FieldProps & ComponentProps<"input">) {
  return <Field {...{ path, label, hint }}>{(control) => <input type="checkbox" {...control} {...input} />}</Field>;
}

export type SelectFieldProps = FieldProps & ComponentProps<"select"> & { options: Record<string, string> };

export function SelectField({ path, label, hint, alsoFor, options, ...select }: SelectFieldProps) {
  return (
    <Field {...{ path, label, hint, alsoFor }}>
      {(control) => (
        <select {...control} {...select}>
          {Object.entries(options).map(([value, words]) => (
            <option key={value} value={value}>
              {words}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}
