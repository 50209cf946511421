import type { UseQueryResult } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Unread } from "./empty.tsx";

export interface TableProps<Item> {
  title: string;
  query: UseQueryResult<Item[]>;
  /** The columns after the name, by heading. */
  columns: Record<string, (item: Item) => ReactNode>;
  buttons(item: Item): ReactNode;
}

export function Table<Item extends { name: string }>({ title, query, columns, buttons }: TableProps<Item>) {
  if (!query.data) return <Unread error={query.error} />;
  if (query.data.length === 0) return <p className="card none">No {title.toLowerCase()} yet.</p>;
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
          {query.data.map((item) => (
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
    </div>
  );
}
