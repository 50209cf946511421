import { type FlowSummary, type JobView, type Page, Refusal, type Run } from "@belfry/model";
import { keepPreviousData, queryOptions } from "@tanstack/react-query";
import { whole } from "../api/reads.ts";
import { at, isRefusal, request } from "../api/request.ts";
import { formatCount } from "../ui/counts.ts";

const RECENT_STARTS = 20;

/** The layout recurses along a chain, and runs out of stack on one of a few thousand jobs. */
const MOST_JOBS = 1000;

const jobsOfFlow = async (job: string) => (await request<Page<JobView>>("GET", at`/flows/${job}`)).items;

export const flowReads = {
  list: whole<FlowSummary>(["jobs"], "/flows"),

  /** The flow of `job`, and those of the jobs that were put beside it. */
  canvas: (job: string, beside: string[]) =>
    queryOptions({
      queryKey: ["jobs", "canvas", job, beside],
      async queryFn() {
        const jobs = await jobsOfFlow(job);
        for (const name of beside) {
          try {
            if (!jobs.some((shown) => shown.name === name)) jobs.push(...(await jobsOfFlow(name)));
          } catch (error) {
            if (!isRefusal(error, "notFound")) throw error;
          }
        }
        if (jobs.length > MOST_JOBS) {
          const counts = `This flow has ${formatCount(jobs.length)} jobs; the canvas draws up to ${formatCount(MOST_JOBS)}.`;
          throw new Refusal("invalid", `${counts} Open its jobs from the job list.`);
        }
        // Two reads may straddle the save that links their flows.
        return [...new Map(jobs.map((each) => [each.name, each])).values()].sort((a, b) => (a.name < b.name ? -1 : 1));
      },
      placeholderData: keepPreviousData,
    }),

  /** A run for each of the latest starts of a job, newest first. */
  starts: (job: string) =>
    queryOptions({
      queryKey: ["job", job, "starts"],
      async queryFn() {
        const { items } = await request<Page<Run>>("GET", at`/runs?job=${job}`);
        const ran = items.filter(({ status }) => status !== "skipped" && status !== "missed");
        return [...new Map(ran.map((run) => [run.flowId, run])).values()].slice(0, RECENT_STARTS);
      },
    }),

  runs: (flowId: string) => whole<Run>(["jobs"], at`/flow-runs/${flowId}`),
};
