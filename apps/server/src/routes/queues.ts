import { PageQuery, pageOf, Queue, QueueView } from "@belfry/model";
import { NO_CONTENT } from "../http/openapi.ts";
import { FOR_OPERATORS, FOR_VIEWERS, NamePath, namedByPath, pageByName, type Routes } from "./conventions.ts";

const tags = ["queues"];
const oneQueue = { tags, params: NamePath, response: { 200: QueueView } };

export const queueRoutes: Routes = async (app, { engine: { queues } }) => {
  app.get(
    "/api/queues",
    {
      ...FOR_VIEWERS,
      schema: { tags, summary: "List queues", querystring: PageQuery, response: { 200: pageOf(QueueView) } },
    },
    async ({ query }) => pageByName(await queues.list(), query),
  );

  app.put(
    "/api/queues/:name",
    { schema: { ...oneQueue, summary: "Create or replace a queue", body: Queue.partial({ name: true }) } },
    ({ engine, params, body }) => engine.queues.save(namedByPath(body, params.name)),
  );

  app.delete(
    "/api/queues/:name",
    { schema: { ...oneQueue, summary: "Delete a queue", response: NO_CONTENT } },
    async ({ engine, params }, reply) => {
      await engine.queues.remove(params.name);
      return reply.code(204).send();
    },
  );

  for (const [verb, paused] of Object.entries({ pause: true, resume: false })) {
    const summary = paused ? "Pause a queue" : "Resume a queue";
    app.post(
      `/api/queues/:name/${verb}`,
      { ...FOR_OPERATORS, schema: { ...oneQueue, summary } },
      ({ engine, params }) => engine.queues.setPaused(params.name, paused),
    );
  }
};
