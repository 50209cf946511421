import type { JobView } from "@belfry/model";
import { createContext, use, useState } from "react";
import { type Draft, isTouched } from "./draft.ts";

/** A draft that outlives a reload, a look at another page, or a sign-in that ended. */
export function useKeptDraft(job: JobView | undefined) {
  const key = `belfry.draft:${job?.name ?? ""}`;
  const [kept, setKept] = useState<Draft | null>(() => JSON.parse(sessionStorage.getItem(key) ?? "null"));
  const [restored, setRestored] = useState(kept !== null);
  // Until the first keystroke, the form shows the job as it is now.
  const draft = kept ?? { base: job, entries: {}, choices: {} };
  return {
    draft,
    restored,
    change(changes: Partial<Draft>) {
      const changed = { ...draft, ...changes };
      setKept(changed);
      if (isTouched(changed)) sessionStorage.setItem(key, JSON.stringify(changed));
    },
    discard() {
      sessionStorage.removeItem(key);
      setKept(null);
      setRestored(false);
    },
  };
}

export const DraftContext = createContext<ReturnType<typeof useKeptDraft> | null>(null);

export function useDraft() {
  const editing = use(DraftContext);
  if (!editing) throw new Error("A job's fields must stand inside the editor.");
  return editing;
}
