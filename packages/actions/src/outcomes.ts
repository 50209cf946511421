import { type Execution, messageOf, type Outcome } from "@belfry/model";

export const STOPPED: Outcome = { succeeded: false, reason: "It was stopped." };

export function failureFrom(error: unknown): Outcome {
  return { succeeded: false, reason: messageOf(error) };
}

/** An attempt that was over before anything was started. */
export function alreadyEnded(outcome: Outcome): Execution {
  return { outcome: Promise.resolve(outcome), stop() {} };
}
