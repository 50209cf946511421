import { PageQuery, pageOf, Queue, QueueView } from "@belfry/model";
import { NO_CONTENT } from "../http/openapi.ts";
import { NamePath, namedByPath, pageByName, type Routes } from "./conventions.ts";

const tags = ["queues"];
const oneQueue = { tags, params: NamePath, response: { 200: QueueView } };

export const queueRoutes: Routes = async (app, { engine: { queues } }) => {
  app.get(
    "/api/queues",
    { schema: { tags, summary: "List queues", querystring: PageQuery, response: { 200: pageOf(QueueView) } } },
    async ({ query }) => pageByName(await queues.list(), query),
  );

  app.put(
    "/api/queues/:name",
    { schema: { ...oneQueue, summary: "Create or replace a queue", body: Queue.partial({ name: true }) } },
    ({ params, body }) => queues.save(namedByPath(body, params.name)),
  );

  app.delete(
    "/api/queues/:name",
    { schema: { ...oneQueue, summary: "Delete a queue", response: NO_CONTENT } },
    async ({ params }, reply) => {
      await queues.remove(params.name);
      return reply.code(204).send();
    },
  );

  for (const [verb, paused] of Object.entries({ pause: true, resume: false })) {
    const summary = paused ? "Pause a queue" : "Resume a queue";
    app.post(`/api/queues/:name/${verb}`, { schema: { ...oneQueue, summary } }, ({ params }) =>
      queues.setPaused(params.name, paused),
    );
  }
};
