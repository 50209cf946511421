import { type BulkResult, plural } from "@belfry/model";
import { formatCount } from "./counts.ts";
import { toast } from "./toasts.tsx";

const REFUSALS_SHOWN = 3;

/** Says what a bulk change did, as in "Paused 3 jobs.", and what it refused. */
export function reportBulk({ done, refused }: BulkResult, verb: string, noun: string, undo?: () => Promise<unknown>) {
  const sentences = [
    done.length > 0 ? `${verb} ${plural(done.length, noun)}.` : "Nothing was changed.",
    ...refused.slice(0, REFUSALS_SHOWN).map(({ name, reason }) => `${name}: ${reason}`),
  ];
  if (refused.length > REFUSALS_SHOWN)
    sentences.push(`And ${formatCount(refused.length - REFUSALS_SHOWN)} more refused.`);
  toast(sentences.join(" "), { failed: refused.length > 0, undo: done.length > 0 ? undo : undefined });
}
