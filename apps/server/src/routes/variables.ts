import { PageQuery, pageOf, VariableInput, VariableView } from "@belfry/model";
import { NO_CONTENT } from "../http/openapi.ts";
import { FOR_VIEWERS, IdentifierPath, pageByName, type Routes } from "./conventions.ts";

const tags = ["variables"];
const oneVariable = { tags, params: IdentifierPath, response: NO_CONTENT };

export const variableRoutes: Routes = async (app, { engine: { vars } }) => {
  app.get(
    "/api/vars",
    {
      ...FOR_VIEWERS,
      schema: { tags, summary: "List variables", querystring: PageQuery, response: { 200: pageOf(VariableView) } },
    },
    async ({ query }) => pageByName(vars.list(), query),
  );

  app.put(
    "/api/vars/:name",
    { schema: { ...oneVariable, summary: "Set a variable", body: VariableInput } },
    async ({ engine, params, body }, reply) => {
      await engine.vars.save(params.name, body.value);
      return reply.code(204).send();
    },
  );

  app.delete(
    "/api/vars/:name",
    { schema: { ...oneVariable, summary: "Delete a variable" } },
    async ({ engine, params }, reply) => {
      await engine.vars.remove(params.name);
      return reply.code(204).send();
    },
  );
};
