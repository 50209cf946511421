import { NodeView, PageQuery, pageOf } from "@belfry/model";
import { NO_CONTENT } from "../http/openapi.ts";
import { FOR_OPERATORS, FOR_VIEWERS, NamePath, pageByName, type Routes } from "./conventions.ts";

const tags = ["nodes"];
const oneNode = { tags, params: NamePath, response: { 200: NodeView } };

export const nodeRoutes: Routes = async (app, { engine: { nodes } }) => {
  app.get(
    "/api/nodes",
    {
      ...FOR_VIEWERS,
      schema: { tags, summary: "List nodes", querystring: PageQuery, response: { 200: pageOf(NodeView) } },
    },
    async ({ query }) => pageByName(await nodes.list(), query),
  );

  for (const [verb, draining] of Object.entries({ drain: true, resume: false })) {
    const summary = draining ? "Have a node start nothing more" : "End a node's draining";
    app.post(`/api/nodes/:name/${verb}`, { ...FOR_OPERATORS, schema: { ...oneNode, summary } }, ({ engine, params }) =>
      engine.nodes.setDraining(params.name, draining),
    );
  }

  app.delete(
    "/api/nodes/:name",
    { schema: { ...oneNode, summary: "Forget a node that is away", response: NO_CONTENT } },
    async ({ engine, params }, reply) => {
      await engine.nodes.remove(params.name);
      return reply.code(204).send();
    },
  );
};
