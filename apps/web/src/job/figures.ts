import { isFailure, type Run, type RunStatus } from "@belfry/model";

/** The least value that `share` of the values do not exceed. */
export const percentile = (values: number[], share: number) =>
  values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1] ?? 0;

/** Only a run that came to a verdict counts for the rate: being cancelled, skipped or missed says nothing of the job. */
export function tally(records: Pick<Run, "status" | "count">[]) {
  const count = (counts: (status: RunStatus) => boolean) =>
    records.reduce((sum, record) => sum + (counts(record.status) ? record.count : 0), 0);
  const only = (wanted: RunStatus) => count((status) => status === wanted);
  const succeeded = only("succeeded");
  const judged = succeeded + count(isFailure);
  return {
    succeeded,
    judged,
    // Rounded down, so that 100% means that none failed.
    percent: judged > 0 ? Math.floor((100 * succeeded) / judged) : null,
    cancelled: only("cancelled"),
    skipped: only("skipped"),
    missed: only("missed"),
  };
}
