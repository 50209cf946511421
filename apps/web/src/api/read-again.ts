import type { Changes } from "@belfry/model";
import { focusManager, type Query, type QueryClient } from "@tanstack/react-query";

/** Between two reads of one thing, so that a stream of changes leaves room for other work. */
const REST_MS = 150;

function isTouched([subject, name]: readonly unknown[], changes: Changes): boolean {
  const includes = (names: string[] | "many") => names === "many" || names.includes(String(name));
  if (changes.instance) return true;
  if (subject === "jobs") return changes.jobs.length > 0;
  if (subject === "job") return includes(changes.jobs);
  return subject === "run" && includes(changes.runs);
}

/**
 * Makes the function that reads again what a change touched. A read in flight may predate the change, yet cancelling
 * it would show nothing for as long as changes keep coming: so it finishes, and one more follows.
 */
export function readingAgain(client: QueryClient): (changes: Changes) => void {
  const cache = client.getQueryCache();
  const overtaken = new WeakSet<Query>();

  function readAgain(query: Query) {
    if (query.state.fetchStatus === "fetching") overtaken.add(query);
    // A hidden tab catches up when it is looked at.
    else void client.invalidateQueries({ predicate: (other) => other === query, refetchType: refetchType() });
  }

  cache.subscribe(({ query }) => {
    if (query.state.fetchStatus === "idle" && overtaken.delete(query)) setTimeout(readAgain, REST_MS, query);
  });

  return (changes) => cache.findAll({ predicate: ({ queryKey }) => isTouched(queryKey, changes) }).forEach(readAgain);
}

const refetchType = () => (focusManager.isFocused() ? "active" : "none");
