import { didYouMean, type Fault, faultsUnder, invalid, invalidAt, quote, type SavedJob } from "@belfry/model";
import type { LinkRow, Tables } from "@belfry/store";
import { Graph } from "./graph.ts";

export interface LinkedJob {
  id: number;
  job: SavedJob;
  /** Where the job stood in the input. */
  path: string;
}

const NAMES_TO_COMPARE = 500;
const NAMES_IN_A_CYCLE = 12;

const faultAt = ({ path }: LinkedJob, field: string, message: string) => faultsUnder(path, invalidAt(field, message));

/** Stores what the jobs follow, once they are saved themselves. Refuses a graph that could not run. */
export async function saveLinks(tables: Tables, jobs: readonly LinkedJob[]): Promise<void> {
  const following = jobs.filter(({ job }) => job.after.length > 0);
  const upstreams = await tables.jobs.byNames(following.flatMap(({ job }) => job.after.map((after) => after.job)));
  const ids = new Map(upstreams.filter((row) => !row.deleted).map((row) => [row.name, row.id]));

  const links: LinkRow[] = [];
  const faults: Fault[] = [];
  for (const linked of following) {
    for (const [index, { job: name }] of linked.job.after.entries()) {
      const upstreamId = ids.get(name);
      if (upstreamId !== undefined) links.push({ jobId: linked.id, upstreamId });
      else {
        const near = faults.length < 10 ? await tables.jobList.namesNear(name, NAMES_TO_COMPARE) : [];
        faults.push(
          ...faultAt(linked, `after[${index}].job`, `There is no job named ${quote(name)}.${didYouMean(name, near)}`),
        );
      }
    }
  }
  if (faults.length > 0) throw invalid(faults);
  await tables.flows.replaceLinks(
    jobs.map(({ id }) => id),
    links,
  );
  if (following.length > 0) refuseUnrunnable(new Graph(await tables.flows.allLinks()), following);
}

function refuseUnrunnable(graph: Graph, following: readonly LinkedJob[]): void {
  const cycle = graph.cycle();
  const onCycle = new Set(cycle);
  const closer = following.findLast(({ job }) => onCycle.has(job.name));
  if (cycle && closer) {
    const names =
      cycle.length > NAMES_IN_A_CYCLE ? [...cycle.slice(0, NAMES_IN_A_CYCLE - 2), "…", ...cycle.slice(-2)] : cycle;
    throw invalid(
      faultAt(closer, "after", `These jobs would start each other for ever: ${names.join(" → ")}. Remove one link.`),
    );
  }
  const message =
    'No one start leads to all the jobs in "after", so this would never run. ' +
    'Have them follow a common job, or use "join": "any".';
  const faults = following.flatMap((linked) =>
    linked.job.join === "all" && !graph.canJoin(linked.job.name) ? faultAt(linked, "join", message) : [],
  );
  if (faults.length > 0) throw invalid(faults);
}
