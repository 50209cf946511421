export type BatchRow = Record<string, unknown>;

export interface BatchColumns {
  alike: string[];
  /** The key comes first. */
  differing: string[];
}

/** The rows of a herd differ in few columns, and the others need to be sent only once. */
export function columnsOf(rows: readonly BatchRow[], key: string): BatchColumns {
  const [first = {}] = rows;
  const columns: BatchColumns = { alike: [], differing: [key] };
  for (const column of Object.keys(first)) {
    if (column === key) continue;
    const value = first[column];
    (rows.every((row) => row[column] === value) ? columns.alike : columns.differing).push(column);
  }
  return columns;
}
