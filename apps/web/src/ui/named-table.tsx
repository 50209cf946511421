import { invalidAt, quote } from "@belfry/model";
import { Pencil, Plus, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { at, request } from "../api/request.ts";
import { Button, IconButton } from "./buttons.tsx";
import { askToConfirm } from "./confirm.tsx";
import { TextField } from "./field.tsx";
import type { Typed } from "./form.tsx";
import { FormDialog } from "./form-dialog.tsx";
import { useMay } from "./may.ts";
import { PageSection } from "./page-section.tsx";
import { SearchedTable } from "./searched-table.tsx";
import type { TableProps } from "./table.tsx";
import { readName } from "./typed-values.ts";

interface NamedTableProps<Item> extends Pick<TableProps<Item>, "title" | "query" | "columns"> {
  about: ReactNode;
  noun: string;
  /** The items are written and deleted at `/api/{collection}/{name}`. */
  collection: string;
  /** The fields below the name. A new item is `undefined`. */
  fields(item: Item | undefined): ReactNode;
  toBody(typed: Typed, name: string, item: Item | undefined): object;
  afterSave?(typed: Typed, name: string): Promise<unknown>;
  /** What follows from deleting one. */
  afterDelete?: string;
  canDelete?(item: Item): boolean;
}

/** A table of things that are kept by name, with the dialogs with which an admin adds, changes and deletes them. */
export function NamedTable<Item extends { name: string }>(props: NamedTableProps<Item>) {
  const { title, about, noun, collection, query, columns, fields, toBody, afterDelete = "", canDelete } = props;
  const [editing, setEditing] = useState<{ item?: Item }>();
  const mayChange = useMay("admin");
  const add = mayChange ? () => setEditing({}) : undefined;

  const askToDelete = (name: string) =>
    askToConfirm({
      title: `Delete the ${noun} ${name}?`,
      text: `${afterDelete} This cannot be undone.`,
      submitLabel: "Delete",
      danger: true,
      onSubmit: () => request("DELETE", at`/${collection}/${name}`),
    });

  async function save(typed: Typed) {
    const name = editing?.item?.name ?? readName(typed("name"), noun);
    if (!editing?.item && query.data?.some((item) => item.name === name)) {
      throw invalidAt("name", `There is a ${noun} named ${quote(name)} already. Edit it, or choose another name.`);
    }
    await request("PUT", at`/${collection}/${name}`, toBody(typed, name, editing?.item));
    await props.afterSave?.(typed, name);
  }

  return (
    <PageSection
      title={title}
      about={about}
      button={
        add && (
          <Button icon={Plus} onClick={add}>
            New {noun}
          </Button>
        )
      }
    >
      <SearchedTable
        {...{ title, noun, collection, query, columns }}
        onAdd={add}
        buttons={(item) =>
          mayChange && (
            <>
              <IconButton icon={Pencil} label={`Edit ${item.name}`} onClick={() => setEditing({ item })} />
              <IconButton
                icon={Trash2}
                label={`Delete ${item.name}`}
                disabled={canDelete?.(item) === false}
                onClick={() => askToDelete(item.name)}
              />
            </>
          )
        }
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
    </PageSection>
  );
}
