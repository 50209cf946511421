import { invalidAt, quote } from "@belfry/model";
import { useLocation, useNavigate } from "@tanstack/react-router";
import { Pencil, Plus, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { at, request } from "../api/request.ts";
import { Button, IconButton } from "./buttons.tsx";
import { askToConfirm } from "./confirm.tsx";
import { TextField } from "./field.tsx";
import type { Typed } from "./form.tsx";
import { FormDialog } from "./form-dialog.tsx";
import { PageSection } from "./page-section.tsx";
import { SearchBox } from "./search-box.tsx";
import { Table, type TableProps } from "./table.tsx";
import { readName } from "./typed-values.ts";

const SEARCHED_PAST = 10;

interface NamedTableProps<Item> extends Pick<TableProps<Item>, "title" | "query" | "columns"> {
  about: ReactNode;
  noun: string;
  /** The items are written and deleted at `/api/{collection}/{name}`. */
  collection: string;
  /** The fields below the name. A new item is `undefined`. */
  fields(item: Item | undefined): ReactNode;
  toBody(typed: Typed, name: string): object;
  /** What follows from deleting one. */
  afterDelete?: string;
  canDelete?(item: Item): boolean;
}

/** A table of things that are kept by name, with the dialogs that add, change and delete them. */
export function NamedTable<Item extends { name: string }>(props: NamedTableProps<Item>) {
  const { title, about, noun, collection, query, columns, fields, toBody, afterDelete = "", canDelete } = props;
  const [editing, setEditing] = useState<{ item?: Item }>();
  // The search stands in the address under the collection's name, since a page may have several tables.
  const sought = useLocation({ select: ({ searchStr }) => new URLSearchParams(searchStr).get(collection) ?? "" });
  const navigate = useNavigate();
  const seek = (words: string) =>
    navigate({ to: ".", search: (search): object => ({ ...search, [collection]: words }), replace: true });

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
      {(sought || (query.data?.length ?? 0) > SEARCHED_PAST) && (
        <SearchBox label={`Search ${title.toLowerCase()}`} shortcut="/" value={sought} onChange={seek} />
      )}
      <Table
        {...{ title, query, columns, sought }}
        empty={
          <>
            <p>{sought ? `No ${noun} matches ${quote(sought)}.` : `No ${title.toLowerCase()} yet.`}</p>
            <Button onClick={() => (sought ? seek("") : setEditing({}))}>
              {sought ? "Clear the search" : `Add the first ${noun}`}
            </Button>
          </>
        }
        buttons={(item) => (
          <>
            <IconButton icon={Pencil} label={`Edit ${item.name}`} onClick={() => setEditing({ item })} />
            <IconButton
              icon={Trash2}
              label={`Delete ${item.name}`}
              disabled={canDelete?.(item) === false}
              onClick={() => askToDelete(item.name)}
            />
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
    </PageSection>
  );
}
