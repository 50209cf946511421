import { Refusal } from "@belfry/model";

/** Whether the store is only away for now, so that asking again later may work. */
export function isOutage(error: unknown): boolean {
  return error instanceof Refusal && error.kind === "unavailable";
}
