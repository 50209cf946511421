import type { JobView } from "@belfry/model";
import { createContext, use, useLayoutEffect, useRef, useState } from "react";
import { type Draft, isTouched, startDraft } from "./draft.ts";
import type { Tree } from "./tree.ts";

/** What a new job starts from. Each `key` has a draft of its own. */
export interface Seed {
  key: string;
  document: Tree;
}

/** A draft that outlives a reload, a look at another page, or a sign-in that ended. */
export function useKeptDraft(job: JobView | undefined, seed: Seed | undefined) {
  const key = `belfry.edit:${job?.name ?? seed?.key ?? ""}`;
  const [kept, setKept] = useState<Draft | null>(() => JSON.parse(sessionStorage.getItem(key) ?? "null"));
  const [restored, setRestored] = useState(kept !== null);
  // Until the first keystroke, the form shows the job as it is now.
  const now = { kept, fresh: startDraft(job, seed?.document), isTouched: (it: Draft) => isTouched(it, seed?.document) };
  const latest = useRef(now);
  useLayoutEffect(() => {
    latest.current = now;
  });

  // They stay the same functions, so that a keystroke need not draw a hundred schedules again.
  const [actions] = useState(() => {
    function keep(draft: Draft | null) {
      latest.current.kept = draft;
      setKept(draft);
      if (draft && latest.current.isTouched(draft)) sessionStorage.setItem(key, JSON.stringify(draft));
      else sessionStorage.removeItem(key);
    }
    return {
      change: (changes: Partial<Draft>) => keep({ ...(latest.current.kept ?? latest.current.fresh), ...changes }),
      /** For a change that takes time. It starts over if something is typed meanwhile. */
      async transform(into: (draft: Draft) => Promise<Draft>) {
        for (;;) {
          const { kept: seen, fresh } = latest.current;
          const changed = await into(seen ?? fresh);
          if (seen === latest.current.kept) return keep(changed);
        }
      },
      discard() {
        keep(null);
        setRestored(false);
      },
    };
  });

  return { draft: kept ?? now.fresh, touched: kept !== null && now.isTouched(kept), restored, ...actions };
}

export const DraftContext = createContext<ReturnType<typeof useKeptDraft> | null>(null);

export function useDraft() {
  const editing = use(DraftContext);
  if (!editing) throw new Error("A job's fields must stand inside the editor.");
  return editing;
}
