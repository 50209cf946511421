import { invalidAt, quote } from "@belfry/model";
import type { UseQueryResult } from "@tanstack/react-query";
import { Pencil, Plus, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { at, request } from "../api/request.ts";
import { Button, IconButton } from "./buttons.tsx";
import { Unread } from "./empty.tsx";
import { TextField } from "./field.tsx";
import type { Typed } from "./form.tsx";
import { FormDialog } from "./form-dialog.tsx";

interface NamedTableProps<Item> {
  title: string;
  about: ReactNode;
  noun: string;
  /** The items are written and deleted at `/api/{collection}/{name}`. */
  collection: string;
  query: UseQueryResult<Item[]>;
  columns: Record<string, (item: Item) => ReactNode>;
  /** The fields below the name. A new item is `undefined`. */
  fields(item: Item | undefined): ReactNode;
  toBody(typed: Typed, name: string): object;
}

/** A table of things that are kept by name, with the dialogs that add, change and delete them. */
export function NamedTable<Item extends { name: string }>(props: NamedTableProps<Item>) {
  const { title, about, noun, collection, query, columns, fields, toBody } = props;
  const [editing, setEditing] = useState<{ item?: Item }>();
  const [deleting, setDeleting] = useState<string>();

  async function save(typed: Typed) {
    const name = editing?.item?.name ?? typed("name");
    if (!editing?.item && query.data?.some((item) => item.name === name)) {
      throw invalidAt("name", `There is a ${noun} named ${quote(name)} already. Edit it, or choose another name.`);
    }
    await request("PUT", at`/${collection}/${name}`, toBody(typed, name));
  }

  return (
    <section className="page-section">
      <header>
        <div>
          <h1>{title}</h1>
          <p className="muted">{about}</p>
        </div>
        <Button icon={Plus} onClick={() => setEditing({})}>
          New {noun}
        </Button>
      </header>
      {!query.data && <Unread error={query.error} />}
      {query.data?.length === 0 && <p className="card none">No {noun}s yet.</p>}
      {!!query.data?.length && (
        <div className="card">
          <table aria-label={title}>
            <thead>
              <tr>
                <th>Name</th>
                {Object.keys(columns).map((heading) => (
                  <th key={heading}>{heading}</th>
                ))}
                <td />
              </tr>
            </thead>
            <tbody>
              {query.data.map((item) => (
                <tr key={item.name}>
                  <th scope="row">{item.name}</th>
                  {Object.entries(columns).map(([heading, cell]) => (
                    <td key={heading} data-heading={heading}>
                      {cell(item)}
                    </td>
                  ))}
                  <td className="row-buttons">
                    <IconButton icon={Pencil} label={`Edit ${item.name}`} onClick={() => setEditing({ item })} />
                    <IconButton icon={Trash2} label={`Delete ${item.name}`} onClick={() => setDeleting(item.name)} />
                  </td>
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      )}
      {editing && (
        <FormDialog
          title={editing.item ? `Edit ${editing.item.name}` : `New ${noun}`}
          submitLabel="Save"
          onSubmit={save}
          onClose={() => setEditing(undefined)}
        >
          {!editing.item && <TextField path="name" label="Name" required />}
          {fields(editing.item)}
        </FormDialog>
      )}
      {deleting && (
        <FormDialog
          title={`Delete the ${noun} ${deleting}?`}
          submitLabel="Delete"
          danger
          onSubmit={() => request("DELETE", at`/${collection}/${deleting}`)}
          onClose={() => setDeleting(undefined)}
        >
          <p className="muted">This cannot be undone.</p>
        </FormDialog>
      )}
    </section>
  );
}
