import { Decision, FlowSummary, JobView, PageQuery, pageOf, Run, StartedRuns } from "@belfry/model";
import * as z from "zod";
import { NamePath, pageByName, type Routes } from "./conventions.ts";

const tags = ["flows"];
const oneRun = { tags, params: z.object({ id: z.string() }) };

export const flowRoutes: Routes = async (app, { engine, signIn }) => {
  const { flows, runs } = engine;
  app.get(
    "/api/flows",
    { schema: { tags, summary: "List flows", querystring: PageQuery, response: { 200: pageOf(FlowSummary) } } },
    async ({ query }) => pageByName(await flows.list(), query),
  );

  app.get(
    "/api/flows/:name",
    {
      schema: { tags, summary: "List the jobs of a job's flow", params: NamePath, response: { 200: pageOf(JobView) } },
    },
    async ({ params }) => ({ items: await flows.jobs(params.name), cursor: null }),
  );

  app.get(
    "/api/flow-runs/:flowId",
    {
      schema: {
        tags,
        summary: "List the runs of one start, oldest first",
        params: z.object({ flowId: z.string() }),
        querystring: PageQuery,
        response: { 200: pageOf(Run) },
      },
    },
    ({ params, query }) => flows.runs(params.flowId, query),
  );

  app.post(
    "/api/runs/:id/resume",
    { schema: { ...oneRun, summary: "Go on with a flow from a run that failed", response: { 202: StartedRuns } } },
    async ({ params }, reply) => reply.code(202).send(await runs.resume(params.id)),
  );

  for (const [verb, approved] of Object.entries({ approve: true, reject: false })) {
    const summary = `Say ${approved ? "yes" : "no"} to a waiting approval`;
    app.post(
      `/api/runs/:id/${verb}`,
      { schema: { ...oneRun, summary, body: Decision.default({}), response: { 200: Run } } },
      (request) =>
        engine.as({ name: signIn.describe(request) }).approvals.decide(request.params.id, approved, request.body),
    );
  }
};
