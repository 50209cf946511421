import type { Upstream } from "@belfry/model";
import type { JoinRow, NamedLink } from "@belfry/store";
import type { Step } from "../ledger.ts";

/** By the id of the job that ended, which a rename leaves alone: what it gave if the join wanted that, else its status. */
type Arrivals = Record<number, Upstream | Upstream["status"]>;

export interface Arrival {
  flow: string;
  jobId: number;
  upstreamId: number;
  upstream: Upstream;
  isWanted: boolean;
}

const missingFrom = (links: readonly NamedLink[], arrivals: Arrivals) =>
  links.filter(({ upstreamId }) => typeof arrivals[upstreamId] !== "object");

/** Notes one arrival at a join. Answers with what the job is to see, if that was the last; once for each flow. */
export async function arrive({ tables, now }: Step, { flow, jobId, upstreamId, upstream, isWanted }: Arrival) {
  const before = await tables.flows.join(flow, jobId);
  if (before?.state === "fired") return undefined;
  const arrivals: Arrivals = JSON.parse(before?.arrivals ?? "{}");
  if (isWanted || typeof arrivals[upstreamId] !== "object")
    arrivals[upstreamId] = isWanted ? upstream : upstream.status;

  const links = await tables.flows.linksTo(jobId);
  const isComplete = missingFrom(links, arrivals).length === 0;
  const state = isComplete ? "fired" : "open";
  await tables.flows.saveJoin({
    flow,
    jobId,
    state,
    updatedAt: now,
    arrivals: isComplete ? "{}" : JSON.stringify(arrivals),
  });
  const all = Object.fromEntries(links.map((link) => [link.upstream, arrivals[link.upstreamId] as Upstream]));
  return isComplete ? { ...upstream, all } : undefined;
}

/** Closes a join that nothing can reach any more. Answers with the reason. */
export async function giveUp({ tables, now }: Step, join: JoinRow): Promise<string> {
  await tables.flows.saveJoin({ ...join, state: "broken", updatedAt: now });
  const arrivals: Arrivals = JSON.parse(join.arrivals);
  const whys = missingFrom(await tables.flows.linksTo(join.jobId), arrivals).map(({ upstreamId, upstream }) =>
    upstreamId in arrivals
      ? `"${upstream}" ended as ${arrivals[upstreamId]}, which is not what it waits for`
      : `"${upstream}" did not run`,
  );
  return `Its join can no longer complete: ${whys.join("; ") || "the job was changed"}.`;
}
