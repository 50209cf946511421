import { PageQuery, pageOf, VariableInput, VariableView } from "@belfry/model";
import { NO_CONTENT } from "../http/openapi.ts";
import { IdentifierPath, pageByName, type Routes } from "./conventions.ts";

const tags = ["variables"];
const oneVariable = { tags, params: IdentifierPath, response: NO_CONTENT };

export const variableRoutes: Routes = async (app, { engine: { vars } }) => {
  app.get(
    "/api/vars",
    { schema: { tags, summary: "List variables", querystring: PageQuery, response: { 200: pageOf(VariableView) } } },
    async ({ query }) => pageByName(vars.list(), query),
  );

  app.put(
    "/api/vars/:name",
    { schema: { ...oneVariable, summary: "Set a variable", body: VariableInput } },
    async ({ params, body }, reply) => {
      await vars.save(params.name, body.value);
      return reply.code(204).send();
    },
  );

  app.delete(
    "/api/vars/:name",
    { schema: { ...oneVariable, summary: "Delete a variable" } },
    async ({ params }, reply) => {
      await vars.remove(params.name);
      return reply.code(204).send();
    },
  );
};
