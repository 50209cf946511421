import type { After } from "@belfry/model";
import type { Outcome } from "./route.ts";

/** Stands among the status codes for a request that failed without one. */
export const NO_ANSWER = 0;

const codes = (from: number, to: number) => Array.from({ length: to - from + 1 }, (_, at) => from + at);

export const SUCCESSES = codes(200, 299);
export const ANSWERS = codes(200, 599);
export const ALL_ENDS = [NO_ANSWER, ...ANSWERS];

export const isSuccess = (status: number) => status >= 200 && status < 300;

/** The entries of `after` that are met by exactly this outcome. Here any status but a 2xx is a failure. */
export function afterEntries(job: string, { statuses, tests }: Outcome): After[] {
  return (["success", "failure"] as const).flatMap((on) => {
    const belongs = (status: number) => isSuccess(status) === (on === "success");
    const met = statuses.filter(belongs);
    const alternatives = met.length === ALL_ENDS.filter(belongs).length ? [[]] : rangesOf(met).map(comparisons);
    return alternatives.map((alternative) => {
      const condition = [...alternative, ...tests].join(" and ");
      return condition ? { job, on, if: condition } : { job, on };
    });
  });
}

function rangesOf(statuses: readonly number[]): [number, number][] {
  const ranges: [number, number][] = [];
  for (const status of statuses) {
    const last = ranges.at(-1);
    if (last?.[1] === status - 1) last[1] = status;
    else ranges.push([status, status]);
  }
  return ranges;
}

function comparisons([from, to]: [number, number]): string[] {
  if (from === to) return [`upstream.statusCode == ${from === NO_ANSWER ? "nil" : from}`];
  const lower = `upstream.statusCode >= ${from}`;
  return to === ANSWERS.at(-1) || to === SUCCESSES.at(-1) ? [lower] : [lower, `upstream.statusCode <= ${to}`];
}
