import type { Changes } from "@belfry/model";
import { focusManager, type Query, type QueryClient } from "@tanstack/react-query";

/** The least time between two reads of one thing. Any run changes a list, so lists rest longer. */
const REST_MS = { list: 500, one: 150 };
/** A read that took long, such as that of many pages or from a busy server, rests this many times as long. */
const REST_PER_READ = 4;
const LONGEST_REST_MS = 5000;

function isTouched([subject, name]: readonly unknown[], changes: Changes): boolean {
  const includes = (names: string[] | "many") => names === "many" || names.includes(String(name));
  if (changes.instance) return true;
  if (subject === "jobs") return changes.jobs.length > 0;
  if (subject === "job") return includes(changes.jobs);
  return subject === "run" && includes(changes.runs);
}

/**
 * Makes the function that reads again what a change touched: at once after a quiet spell, and then with rests. A read
 * in flight may predate the change, yet cancelling it would show nothing for as long as changes keep coming: so it
 * finishes, and one more follows.
 */
export function readingAgain(client: QueryClient): (changes: Changes) => void {
  const cache = client.getQueryCache();
  const busy = new WeakSet<Query>();
  const overtaken = new WeakSet<Query>();

  async function readAgain(query: Query) {
    overtaken.add(query);
    if (busy.has(query)) return;
    busy.add(query);
    if (query.state.fetchStatus === "fetching") await query.promise?.catch(() => {});
    while (overtaken.delete(query)) {
      const startedAt = Date.now();
      // A hidden tab catches up when it is looked at.
      const refetchType = focusManager.isFocused() ? "active" : "none";
      await client.invalidateQueries({ predicate: (other) => other === query, refetchType });
      const least = query.queryKey[0] === "jobs" ? REST_MS.list : REST_MS.one;
      const rest = Math.min(Math.max(least, (Date.now() - startedAt) * REST_PER_READ), LONGEST_REST_MS);
      await new Promise((resume) => setTimeout(resume, rest));
    }
    busy.delete(query);
  }

  return (changes) => cache.findAll({ predicate: ({ queryKey }) => isTouched(queryKey, changes) }).forEach(readAgain);
}
