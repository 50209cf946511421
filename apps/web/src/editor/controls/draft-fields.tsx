import type { ReactNode } from "react";
import {
  CheckField,
  type FieldProps,
  SelectField,
  type SelectFieldProps,
  TextField,
  type TextFieldProps,
} from "../../ui/field.tsx";
import type { Entry } from "../draft/codecs.ts";
import { choicesOf, entryOf } from "../draft/draft.ts";
import { type Choices, type FieldKey, fieldOf } from "../draft/job-fields.ts";
import { useDraft } from "../draft/use-draft.ts";
import { type SecretUse, WithSecret } from "./secret-dialog.tsx";
import { Segments } from "./segments.tsx";

export type Typing = { target: { value: string } };

export function useEntry(key: FieldKey) {
  const { draft, change } = useDraft();
  return [entryOf(draft, key), (entry: Entry) => change({ entries: { ...draft.entries, [key]: entry } })] as const;
}

/** For a list whose fields edit its items as they are. */
export function useItems<Item>(key: "notify" | "action.params") {
  const [entry, set] = useEntry(key);
  const items: Item[] = JSON.parse(String(entry) || "[]");
  return [items, (changed: Item[]) => set(changed.length > 0 ? JSON.stringify(changed) : "")] as const;
}

export function JobText({ secret, ...props }: TextFieldProps & { path: FieldKey; secret?: SecretUse }) {
  const [entry, set] = useEntry(props.path);
  const { path } = fieldOf(props.path);
  const field = (
    <TextField {...props} path={path} value={String(entry)} onChange={({ target }: Typing) => set(target.value)} />
  );
  return secret ? (
    <WithSecret label={props.label} use={secret}>
      {field}
    </WithSecret>
  ) : (
    field
  );
}

export function JobCheck(props: FieldProps & { path: FieldKey }) {
  const [entry, set] = useEntry(props.path);
  return (
    <CheckField {...props} checked={entry === "true"} onChange={({ target }) => set(target.checked ? "true" : "")} />
  );
}

/** While nothing is chosen it shows `usual`, which is by default the first option. */
export function JobSelect({ options, usual, ...props }: SelectFieldProps & { path: FieldKey; usual?: string }) {
  const [entry, set] = useEntry(props.path);
  const value = String(entry || (usual ?? Object.keys(options)[0]));
  return (
    <SelectField
      {...props}
      path={fieldOf(props.path).path}
      options={Object.hasOwn(options, value) ? options : { ...options, [value]: value }}
      value={value}
      onChange={(event) => set(event.target.value)}
    />
  );
}

/** Options that read as their values. */
export const optionsOf = (names: string[]) => Object.fromEntries(names.map((name) => [name, name]));

interface ChoiceProps<Name extends keyof Choices> {
  name: Name;
  label: string;
  options: Record<Choices[Name], string>;
}

export function Choice<Name extends keyof Choices>({ name, label, options }: ChoiceProps<Name>) {
  const { draft, change } = useDraft();
  return (
    <Segments
      {...{ label, options }}
      value={choicesOf(draft)[name]}
      onChange={(value) => change({ choices: { ...draft.choices, [name]: value } })}
    />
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
