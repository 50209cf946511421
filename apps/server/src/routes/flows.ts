import { Decision, FlowSummary, JobView, PageQuery, pageOf, Run, SignInMethod, StartedRuns } from "@belfry/model";
import * as z from "zod";
import { FOR_OPERATORS, FOR_VIEWERS, NamePath, pageByName, type Routes } from "./conventions.ts";

const tags = ["flows"];
const oneRun = { tags, params: z.object({ id: z.string() }) };

export const flowRoutes: Routes = async (app, { engine: { flows } }) => {
  app.get(
    "/api/flows",
    {
      ...FOR_VIEWERS,
      schema: { tags, summary: "List flows", querystring: PageQuery, response: { 200: pageOf(FlowSummary) } },
    },
    async ({ query }) => pageByName(await flows.list(), query),
  );

  app.get(
    "/api/flows/:name",
    {
      ...FOR_VIEWERS,
      schema: { tags, summary: "List the jobs of a job's flow", params: NamePath, response: { 200: pageOf(JobView) } },
    },
    async ({ params }) => ({ items: await flows.jobs(params.name), cursor: null }),
  );

  app.get(
    "/api/flow-runs/:flowId",
    {
      ...FOR_VIEWERS,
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
    {
      ...FOR_OPERATORS,
      schema: { ...oneRun, summary: "Go on with a flow from a run that failed", response: { 202: StartedRuns } },
    },
    async ({ engine, params }, reply) => reply.code(202).send(await engine.runs.resume(params.id)),
  );

  for (const [verb, approved] of Object.entries({ approve: true, reject: false })) {
    const summary = `Say ${approved ? "yes" : "no"} to a waiting approval`;
    app.post(
      `/api/runs/:id/${verb}`,
      { ...FOR_OPERATORS, schema: { ...oneRun, summary, body: Decision.default({}), response: { 200: Run } } },
      ({ engine, actor, params, body }) => {
        // A token or a link may be anybody's, but a user decides under no other name.
        const isUser = SignInMethod.safeParse(actor.method).success;
        return engine.approvals.decide(params.id, approved, isUser ? { comment: body.comment } : body);
      },
    );
  }
};
