import { invalidAt, quote } from "@belfry/model";
import { Pencil, Plus, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { at, request } from "../api/request.ts";
import { Button, IconButton } from "./buttons.tsx";
import { TextField } from "./field.tsx";
import type { Typed } from "./form.tsx";
import { FormDialog } from "./form-dialog.tsx";
import { PageSection } from "./page-section.tsx";
import { Table, type TableProps } from "./table.tsx";
import { readName } from "./typed-values.ts";

interface NamedTableProps<Item> extends Omit<TableProps<Item>, "buttons"> {
  about: ReactNode;
  noun: string;
  /** The items are written and deleted at `/api/{collection}/{name}`. */
  collection: string;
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
    const name = editing?.item?.name ?? readName(typed("name"), noun);
    if (!editing?.item && query.data?.some((item) => item.name === name)) {
      throw invalidAt("name", `There is a ${noun} named ${quote(name)} already. Edit it, or choose another name.`);
    }
    await request("PUT", at`/${collection}/${name}`, toBody(typed, name));
  }

  return (
    <PageSection
      title={title}
      about={about}
      button={
        <Button icon={Plus} onClick={() => setEditing({})}>
          New {noun}
        </Button>
      }
    >
      <Table
        {...{ title, query, columns }}
        buttons={(item) => (
          <>
            <IconButton icon={Pencil} label={`Edit ${item.name}`} onClick={() => setEditing({ item })} />
            <IconButton icon={Trash2} label={`Delete ${item.name}`} onClick={() => setDeleting(item.name)} />
          </>
        )}
      />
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
    </PageSection>
  );
}
