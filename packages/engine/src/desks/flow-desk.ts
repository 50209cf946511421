import { numberAfter, Refusal, splitPage } from "@belfry/model";
import type { Engine } from "../engine-api.ts";
import { Graph } from "../flows/graph.ts";
import { seqOf } from "../runs/run-ids.ts";
import { type Desk, requireJob } from "./desk.ts";
import { jobViews, runView } from "./views.ts";

export function flowDesk(desk: Desk): Engine["flows"] {
  const { store } = desk;
  const graph = async () => new Graph(await store.flows.allLinks());

  return {
    async list() {
      const standing = await store.flows.standing();
      return (await graph()).flows().map(({ name, jobs }) => {
        const status = (["running", "failing"] as const).find((it) => jobs.some((job) => standing[it].has(job)));
        return { name, jobs: jobs.length, status: status ?? "idle" };
      });
    },

    async jobs(name) {
      await requireJob(store, name);
      return jobViews(desk, await store.jobList.named((await graph()).flowOf(name)));
    },

    async runs(flowId, { limit, cursor }) {
      const after = numberAfter(cursor);
      const first = await store.history.get(seqOf(flowId) ?? 0);
      const firstFiring = first?.id === flowId ? await store.flows.runsOfFiring(first.jobId, first.firing) : [];
      const found = [
        ...firstFiring.filter((run) => run.flow === null && run.seq > after),
        ...(await store.flows.runsOfFlow(flowId, after, limit + 1)),
      ];
      if (found.length === 0 && after === 0)
        throw new Refusal("notFound", "There is no flow with that id. An old one may have been pruned.");
      const page = splitPage(found, limit, (last) => `${last.seq}`);
      return { items: page.rows.map((run) => runView(desk, run)), cursor: page.cursor };
    },
  };
}
