import type { UseQueryResult } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Unread } from "./empty.tsx";
import { useFew } from "./few.tsx";

export interface TableProps<Item> {
  title: string;
  query: UseQueryResult<Item[]>;
  /** The columns after the name, by heading. */
  columns: Record<string, (item: Item) => ReactNode>;
  buttons(item: Item): ReactNode;
  /** Only the items whose name holds this are shown. */
  sought?: string;
  /** Stands in for a table without rows. */
  empty?: ReactNode;
}

export function Table<Item extends { name: string }>(props: TableProps<Item>) {
  const { title, query, columns, buttons, sought = "", empty = `No ${title.toLowerCase()} yet.` } = props;
  const [items, more] = useFew(
    query.data?.filter(({ name }) => name.toLowerCase().includes(sought.trim().toLowerCase())) ?? [],
  );
  if (!query.data) return <Unread error={query.error} />;
  if (items.length === 0) return <div className="card none">{empty}</div>;
  return (
    <div className="card">
      <table aria-label={title}>
        <thead>
          <tr>
            <th>Name</th>
            {Object.keys(columns).map((heading) => (
              <th key={heading}>{heading}</th>
            ))}
            <th>
              <span className="unseen">Actions</span>
            </th>
          </tr>
        </thead>
        <tbody>
          {items.map((item) => (
            <tr key={item.name}>
              <th scope="row">{item.name}</th>
              {Object.entries(columns).map(([heading, cell]) => (
                <td key={heading} data-heading={heading}>
                  {cell(item)}
                </td>
              ))}
              <td className="row-buttons">{buttons(item)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {more}
    </div>
  );
}
