import type { RunStatus } from "@belfry/model";

/** The command could not do what it was asked. */
export const REFUSED = 1;

/** How a followed run ended. Apart from `REFUSED`, so that a script can tell a failed job from a server that is away. */
export const OUTCOME_CODES: Partial<Record<RunStatus, number>> = {
  succeeded: 0,
  failed: 2,
  timedOut: 3,
  interrupted: 4,
  cancelled: 5,
  skipped: 6,
  missed: 6,
};

/** What a shell reports for Ctrl-C. */
export const LEFT_BY_USER = 130;
