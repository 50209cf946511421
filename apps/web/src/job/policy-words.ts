import type { After, Job } from "@belfry/model";

export const POLICY_WORDS: { [Policy in "overlap" | "missed" | "onCrash"]: Record<Job[Policy], string> } = {
  overlap: {
    skip: "Skip the new slot",
    queue: "Keep one slot waiting",
    replace: "Cancel the old run",
    allow: "Run side by side",
  },
  missed: { once: "Run the latest", skip: "Run none", all: "Run them all" },
  onCrash: { report: "Report it as interrupted", rerun: "Run it again" },
};

export const OUTCOME_WORDS: Record<After["on"], string> = { success: "succeeds", failure: "fails", end: "ends" };

/** What a job's `node` can be besides a node's name. */
export const NODE_WORDS = new Map([
  ["any", "Whichever node is free"],
  ["primary", "The primary node"],
  ["all", "Every node, a run on each"],
]);
