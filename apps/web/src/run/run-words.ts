import type { RunSummary, Trigger } from "@belfry/model";
import { formatCount } from "../ui/counts.ts";
import { type Look, RUN_STATUSES } from "../ui/status.tsx";

export const TRIGGER_WORDS: Record<Trigger, string> = {
  schedule: "Schedule",
  startup: "Start-up",
  manual: "Run now",
  chain: "Another job",
  hook: "Hook",
  backfill: "Backfill",
};

/** A status as it is shown, with the length of a stretch and the mark of a dry run. */
export function runLook({ status, count, dryRun }: RunSummary): Look {
  const look = RUN_STATUSES[status];
  if (count > 1) return { ...look, word: `${look.word} ×${formatCount(count)}` };
  return dryRun ? { ...look, word: `${look.word} (dry)` } : look;
}

/** Whether a backfill makes up for this record. A skipped follower has a slot too, but needs its upstream. */
export const wasPassedOver = ({ status, trigger }: RunSummary) =>
  trigger === "schedule" && (status === "skipped" || status === "missed");
