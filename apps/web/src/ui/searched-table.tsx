import { quote } from "@belfry/model";
import { useLocation, useNavigate } from "@tanstack/react-router";
import { Button } from "./buttons.tsx";
import { SearchBox } from "./search-box.tsx";
import { Table, type TableProps } from "./table.tsx";

const SEARCHED_PAST = 10;

interface SearchedTableProps<Item> extends Omit<TableProps<Item>, "sought" | "empty"> {
  noun: string;
  /** The search stands in the address under this name, since a page may have several tables. */
  collection: string;
  /** The next step while there is nothing, for those who may take it. */
  onAdd?(): void;
}

/** A table that gets a search box once it is long. */
export function SearchedTable<Item extends { name: string }>(props: SearchedTableProps<Item>) {
  const { noun, collection, onAdd, ...table } = props;
  const plural = table.title.toLowerCase();
  const sought = useLocation({ select: ({ searchStr }) => new URLSearchParams(searchStr).get(collection) ?? "" });
  const navigate = useNavigate();
  const seek = (words: string) =>
    navigate({ to: ".", search: (search): object => ({ ...search, [collection]: words }), replace: true });
  return (
    <>
      {(sought || (table.query.data?.length ?? 0) > SEARCHED_PAST) && (
        <SearchBox label={`Search ${plural}`} shortcut="/" value={sought} onChange={seek} />
      )}
      <Table
        {...table}
        sought={sought}
        empty={
          <>
            <p>{sought ? `No ${noun} matches ${quote(sought)}.` : `No ${plural} yet.`}</p>
            {sought && <Button onClick={() => seek("")}>Clear the search</Button>}
            {!sought && onAdd && <Button onClick={onAdd}>Add the first {noun}</Button>}
          </>
        }
      />
    </>
  );
}
