import { invalidAt, LIMITS, PageQuery, pageOf, plural, Secret, SecretInput, SecretView } from "@belfry/model";
import type { FastifyError } from "fastify";
import { NO_CONTENT } from "../http/openapi.ts";
import { FOR_VIEWERS, IdentifierPath, pageByName, type Routes } from "./conventions.ts";

const tags = ["secrets"];
const oneSecret = { tags, params: IdentifierPath, response: NO_CONTENT };

/** The usual refusals quote what they found, and any part of this body may be the secret. */
function withoutQuotingTheBody(error: FastifyError): never {
  if (error.validationContext !== "body") throw error;
  const length = `1 to ${plural(LIMITS.secretLength, "character")}`;
  throw invalidAt("value", `Send valid JSON of the form { "value": "TEXT" }, with ${length} and no other key.`);
}

export const secretRoutes: Routes = async (app, { engine: { secrets } }) => {
  app.get(
    "/api/secrets",
    {
      ...FOR_VIEWERS,
      schema: { tags, summary: "List secrets' names", querystring: PageQuery, response: { 200: pageOf(SecretView) } },
    },
    async ({ query }) => pageByName(secrets.list(), query),
  );

  app.put(
    "/api/secrets/:name",
    { schema: { ...oneSecret, summary: "Set a secret", body: SecretInput }, errorHandler: withoutQuotingTheBody },
    async ({ engine, params, body }, reply) => {
      await engine.secrets.save(params.name, new Secret(body.value));
      return reply.code(204).send();
    },
  );

  app.delete(
    "/api/secrets/:name",
    { schema: { ...oneSecret, summary: "Delete a secret" } },
    async ({ engine, params }, reply) => {
      await engine.secrets.remove(params.name);
      return reply.code(204).send();
    },
  );
};
