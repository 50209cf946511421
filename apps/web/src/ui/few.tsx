import "./few.css";
import { type ReactNode, useState } from "react";
import { formatCount } from "./counts.ts";

const STEP = 100;

/** The first items of a list that is held whole, and a button that shows more for as long as there are more. */
export function useFew<Item>(items: readonly Item[], first = 50): [few: Item[], more: ReactNode] {
  const [count, setCount] = useState(first);
  const hidden = items.length - count;
  const more = hidden > 0 && (
    <button type="button" className="link show-more" onClick={() => setCount(count + STEP)}>
      Show {hidden > STEP ? `${STEP} more of ${formatCount(hidden)}` : `${hidden} more`}
    </button>
  );
  return [items.slice(0, count), more];
}
