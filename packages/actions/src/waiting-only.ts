import type { PreparedAction, TemplateScope } from "@belfry/model";
import { alreadyEnded, failureFrom } from "./outcomes.ts";

/** Its attempts end at once, so this is never reached. */
const LANE_WIDTH = 10_000;

/** An action that has nothing to do before its wait, but perhaps something to say about it. */
export function waitingOnly(
  wait: NonNullable<PreparedAction["wait"]>,
  secretNames: readonly string[],
  describe: (scope: TemplateScope) => string | undefined,
): PreparedAction {
  return {
    lane: "wait",
    laneWidth: () => LANE_WIDTH,
    defaultTimeoutMs: null,
    wait,
    secretNames,
    credentials: [],
    start({ scope, log }) {
      try {
        const reason = describe(scope);
        if (reason) log.note(reason);
        return alreadyEnded({ succeeded: true, reason });
      } catch (error) {
        return alreadyEnded(failureFrom(error));
      }
    },
  };
}
