import { IssuedToken, NewToken, PageQuery, pageOf, TokenView } from "@belfry/model";
import { NO_CONTENT } from "../http/openapi.ts";
import { NamePath, pageByName, type Routes } from "./conventions.ts";

const tags = ["tokens"];

export const tokenRoutes: Routes = async (app, { apiTokens }) => {
  app.get(
    "/api/tokens",
    { schema: { tags, summary: "List API tokens", querystring: PageQuery, response: { 200: pageOf(TokenView) } } },
    async ({ query }) => pageByName(await apiTokens.list(), query),
  );

  app.post(
    "/api/tokens",
    { schema: { tags, summary: "Make an API token", body: NewToken, response: { 201: IssuedToken } } },
    async ({ actor, body }, reply) => reply.code(201).send(await apiTokens.issue(actor, body)),
  );

  app.delete(
    "/api/tokens/:name",
    { schema: { tags, summary: "Delete an API token", params: NamePath, response: NO_CONTENT } },
    async ({ actor, params }, reply) => {
      await apiTokens.remove(actor, params.name);
      return reply.code(204).send();
    },
  );
};
