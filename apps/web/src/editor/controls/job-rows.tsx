import { Plus, X } from "lucide-react";
import type { MouseEvent, ReactNode } from "react";
import { flushSync } from "react-dom";
import { Button, IconButton } from "../../ui/buttons.tsx";
import { TextField } from "../../ui/field.tsx";
import { rowsOf } from "../draft/codecs.ts";
import type { FieldKey } from "../draft/job-fields.ts";
import { type Typing, useEntry } from "./draft-fields.tsx";
import { WithSecret } from "./secret-dialog.tsx";

/** Adds a row just before itself, and leads into it. */
export function AddRow({ onAdd, children }: { onAdd(): void; children: ReactNode }) {
  function add({ currentTarget }: MouseEvent<HTMLElement>) {
    flushSync(onAdd);
    const row = (currentTarget.closest(".actions") ?? currentTarget).previousElementSibling;
    row?.querySelector<HTMLElement>("input, textarea")?.focus();
  }
  return (
    <Button look="quiet" icon={Plus} onClick={add}>
      {children}
    </Button>
  );
}

interface RowsProps {
  path: FieldKey;
  label: string;
  add: string;
  hint?: string;
  /** What a value is called, where the rows have no names. */
  unnamed?: string;
  /** Where a value may also be JSON, what the other way to write it is called. */
  jsonOr?: string;
  /** The values are no templates, so a secret cannot go into them. */
  literal?: boolean;
}

export function JobRows({ path, label, add, hint, unnamed, jsonOr, literal }: RowsProps) {
  const [entry, set] = useEntry(path);
  const rows = rowsOf(entry);
  const valuePlace = unnamed ? 0 : 1;

  function cellsOf(row: string[], index: number) {
    const [name = ""] = row;
    const cell = (place: number) => ({
      value: row[place] ?? "",
      onChange: ({ target }: Typing) => set(rows.with(index, row.with(place, target.value))),
    });
    const text = (place: number, column: string) => ({
      ...cell(place),
      label: `${label}: ${column} ${index + 1}`,
      placeholder: column,
      code: true,
      rows: 1,
    });
    const valueProps = text(valuePlace, unnamed ?? "Value");
    const paths = unnamed ? [`${path}[${index}]`] : [`${path}[${JSON.stringify(name)}]`, `${path}.${name}`];
    const value = (
      <TextField path={paths.at(-1) ?? path} alsoFor={index === 0 ? [...paths, path] : paths} {...valueProps} />
    );
    return (
      <>
        {!unnamed && <TextField path={`${path}[${index}]`} {...text(0, "Name")} />}
        {literal ? (
          value
        ) : (
          <WithSecret label={valueProps.label} use="part" topic={unnamed ? undefined : name}>
            {value}
          </WithSecret>
        )}
        {jsonOr && (
          <select aria-label={`${label}: Kind ${index + 1}`} {...cell(valuePlace + 1)}>
            <option value="">{jsonOr}</option>
            <option value="json">JSON</option>
          </select>
        )}
      </>
    );
  }

  return (
    <fieldset className="rows">
      <legend>{label}</legend>
      {rows.map((row, index) => (
        <div key={index} className="cells">
          {cellsOf(row, index)}
          <IconButton
            icon={X}
            label={`${label}: remove row ${index + 1}`}
            onClick={() => set(rows.toSpliced(index, 1))}
          />
        </div>
      ))}
      <AddRow onAdd={() => set([...rows, Array(valuePlace + (jsonOr ? 2 : 1)).fill("")])}>{add}</AddRow>
      {hint && <p className="note">{hint}</p>}
    </fieldset>
  );
}
