import { firstPassing } from "../numbers.ts";
import { LISTING, spend } from "../slots/effort.ts";
import type { Span, Spans } from "../slots/series.ts";

/** Spans in any order. Those that overlap or touch become one, so that a search jumps over them at once. */
export function listedSpans(spans: readonly Span[]): Spans {
  const merged: Span[] = [];
  for (const { start, end } of spans.filter(({ start, end }) => start <= end).sort((a, b) => a.start - b.start)) {
    const previous = merged.at(-1);
    if (previous && start <= previous.end + 1) previous.end = Math.max(previous.end, end);
    else merged.push({ start, end });
  }
  return (low, high) => {
    const span = merged[firstPassing(0, merged.length, (index) => (merged[index]?.end ?? low) >= low)];
    return span && span.start <= high ? span : null;
  };
}

/** The source that last covered an instant is asked first, so a search through its spans leaves the others alone. */
export function earliestOf(sources: readonly Spans[]): Spans {
  const inOrder = [...sources];
  return (low, high) => {
    let found: Span | null = null;
    for (const [index, spans] of inOrder.entries()) {
      spend(LISTING);
      found = spans(low, found ? found.start - 1 : high) ?? found;
      if (found && found.start <= low) {
        if (index > 0) inOrder.unshift(...inOrder.splice(index, 1));
        break;
      }
    }
    return found;
  };
}
