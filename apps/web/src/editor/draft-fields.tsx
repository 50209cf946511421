import { Plus, X } from "lucide-react";
import type { ReactNode } from "react";
import { Button, IconButton } from "../ui/buttons.tsx";
import {
  CheckField,
  Field,
  type FieldProps,
  SelectField,
  type SelectFieldProps,
  TextField,
  type TextFieldProps,
} from "../ui/field.tsx";
import { choicesOf, entryOf } from "./draft.ts";
import { type Choices, type Entry, type FieldPath, rowsOf } from "./job-fields.ts";
import { useDraft } from "./use-draft.ts";

export function useEntry(path: FieldPath) {
  const { draft, change } = useDraft();
  return [entryOf(draft, path), (entry: Entry) => change({ entries: { ...draft.entries, [path]: entry } })] as const;
}

export function JobText(props: TextFieldProps & { path: FieldPath }) {
  const [entry, set] = useEntry(props.path);
  return (
    <TextField
      {...props}
      value={String(entry)}
      onChange={(event: { target: { value: string } }) => set(event.target.value)}
    />
  );
}

export function JobCheck(props: FieldProps & { path: FieldPath }) {
  const [entry, set] = useEntry(props.path);
  return (
    <CheckField {...props} checked={entry === "true"} onChange={({ target }) => set(target.checked ? "true" : "")} />
  );
}

/** The first option is the default. */
export function JobSelect({ options, ...props }: SelectFieldProps & { path: FieldPath }) {
  const [entry, set] = useEntry(props.path);
  const value = String(entry || Object.keys(options)[0]);
  const withValue = value in options ? options : { ...options, [value]: value };
  return <SelectField {...props} options={withValue} value={value} onChange={(event) => set(event.target.value)} />;
}

export function JobRows({ columns, add, ...field }: FieldProps & { path: FieldPath; columns: string[]; add: string }) {
  const [entry, set] = useEntry(field.path);
  const rows = rowsOf(entry);
  return (
    <Field {...field}>
      {({ id, name: _, ...state }) => (
        <div className="rows">
          {rows.map((row, index) => (
            <div key={index}>
              {columns.map((column, place) => (
                <textarea
                  key={column}
                  {...(index + place === 0 && { id, ...state })}
                  className="mono"
                  rows={1}
                  spellCheck={false}
                  aria-label={`${field.label}: ${column} ${index + 1}`}
                  placeholder={column}
                  value={row[place]}
                  onChange={(event) => set(rows.with(index, row.with(place, event.target.value)))}
                />
              ))}
              <IconButton icon={X} label={`Remove row ${index + 1}`} onClick={() => set(rows.toSpliced(index, 1))} />
            </div>
          ))}
          <Button look="quiet" icon={Plus} onClick={() => set([...rows, columns.map(() => "")])}>
            {add}
          </Button>
        </div>
      )}
    </Field>
  );
}

interface ChoiceProps<Name extends keyof Choices> {
  name: Name;
  label: string;
  options: Record<Choices[Name], string>;
}

export function Choice<Name extends keyof Choices>({ name, label, options }: ChoiceProps<Name>) {
  const { draft, change } = useDraft();
  return (
    <fieldset className="choice">
      <legend>{label}</legend>
      <div>
        {Object.entries<string>(options).map(([value, words]) => (
          <label key={value}>
            <input
              type="radio"
              name={name}
              checked={choicesOf(draft)[name] === value}
              onChange={() => change({ choices: { ...draft.choices, [name]: value } })}
            />
            {words}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function Fold({ title, about, children }: { title: string; about: string; children: ReactNode }) {
  return (
    <details className="fold">
      <summary>
        <strong>{title}</strong>
        <span className="muted clip">{about}</span>
      </summary>
      <div className="fields">{children}</div>
    </details>
  );
}
