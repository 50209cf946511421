import "./selection.css";
import { X } from "lucide-react";
import { type ReactNode, useCallback, useState } from "react";
import { IconButton } from "./buttons.tsx";
import { formatCount } from "./counts.ts";
import { useMay } from "./may.ts";

export interface Selection {
  /** Those that are ticked among the rows that were read. */
  keys: ReadonlySet<string>;
  /** The rows that were not read yet are meant too. */
  isAll: boolean;
  /** With `span`, also the rows between this one and the one toggled last. */
  toggle(key: string, span: boolean): void;
  setAll(all: boolean): void;
}

const NOTHING = { ticked: new Set<string>(), isAll: false, last: "" };

/** `rows` are the keys of a list in order. Another `filter` empties the selection, and a row that leaves drops out of it. */
export function useSelection(rows: string[], filter: string): Selection {
  const [state, setState] = useState({ ...NOTHING, filter });
  if (state.filter !== filter) setState({ ...NOTHING, filter });

  const toggle = useCallback(
    (key: string, span: boolean) =>
      setState((before) => {
        const ticked = new Set(before.isAll ? rows : before.ticked);
        const ends = [key, span && rows.includes(before.last) ? before.last : key].map((end) => rows.indexOf(end));
        const change = ticked.has(key) ? "delete" : "add";
        for (const row of rows.slice(Math.min(...ends), Math.max(...ends) + 1)) ticked[change](row);
        return { ...before, ticked, isAll: false, last: key };
      }),
    [rows],
  );

  const keys = new Set(state.isAll ? rows : rows.filter((row) => state.ticked.has(row)));
  return { keys, isAll: state.isAll, toggle, setAll: (isAll) => setState({ ...NOTHING, filter, isAll }) };
}

interface TickProps {
  name: string;
  /** What is read out. Default: the name. */
  label?: string;
  ticked: boolean;
  onTick: Selection["toggle"];
}

export function Tick({ name, label = name, ticked, onTick }: TickProps) {
  // A viewer can do nothing with a selection.
  if (!useMay("operator")) return null;
  return (
    <input
      type="checkbox"
      className="tick"
      aria-label={`Select ${label}`}
      title="Select (X)"
      checked={ticked}
      onChange={({ nativeEvent }) => onTick(name, nativeEvent instanceof MouseEvent && nativeEvent.shiftKey)}
    />
  );
}

export function SelectAll({ selection, noun }: { selection: Selection; noun: string }) {
  return <Tick name={`all ${noun}`} ticked={selection.isAll} onTick={() => selection.setAll(!selection.isAll)} />;
}

interface BulkBarProps {
  selection: Selection;
  /** What the selection is called once it is all, such as "All 1,200". Default: the number of rows that were read. */
  allWords?: string;
  /** The buttons. */
  children: ReactNode;
}

/** Floats over the foot of its `.pane` while anything is selected. */
export function BulkBar({ selection: { keys, isAll, setAll }, allWords, children }: BulkBarProps) {
  if (keys.size === 0) return null;
  return (
    <section className="bulk-bar" aria-label="Selection">
      <output>{(isAll && allWords) || formatCount(keys.size)} selected</output>
      {!isAll && (
        <button type="button" className="link" onClick={() => setAll(true)}>
          Select all
        </button>
      )}
      <div className="actions">{children}</div>
      <IconButton icon={X} label="Clear the selection" onClick={() => setAll(false)} />
    </section>
  );
}
