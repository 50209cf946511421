import { Channel, ChannelDraft, ChannelTest, PageQuery, pageOf } from "@belfry/model";
import { NO_CONTENT } from "../http/openapi.ts";
import { FOR_VIEWERS, NamePath, namedByPath, pageByName, type Routes } from "./conventions.ts";

const tags = ["alerts"];
const oneChannel = { tags, params: NamePath };

export const channelRoutes: Routes = async (app, { engine, alerts }) => {
  app.get(
    "/api/channels",
    {
      ...FOR_VIEWERS,
      schema: { tags, summary: "List channels", querystring: PageQuery, response: { 200: pageOf(Channel) } },
    },
    async ({ query }) => pageByName(engine.channels.list(), query),
  );

  app.get(
    "/api/channels/:name",
    { ...FOR_VIEWERS, schema: { ...oneChannel, summary: "Get a channel", response: { 200: Channel } } },
    async ({ params }) => engine.channels.get(params.name),
  );

  app.put(
    "/api/channels/:name",
    {
      schema: {
        ...oneChannel,
        summary: "Create or replace a channel",
        description: "A credential that is given in clear is stored as a secret, and only its name is read back.",
        body: ChannelDraft,
        response: { 200: Channel },
      },
    },
    async (request) => {
      const channel = await request.engine.channels.save(namedByPath(request.body, request.params.name));
      await alerts.retryNow(channel.name);
      return channel;
    },
  );

  app.delete(
    "/api/channels/:name",
    { schema: { ...oneChannel, summary: "Delete a channel that no rule names", response: NO_CONTENT } },
    async (request, reply) => {
      await request.engine.channels.remove(request.params.name);
      return reply.code(204).send();
    },
  );

  app.post(
    "/api/channels/:name/test",
    {
      schema: {
        ...oneChannel,
        summary: "Send a test message, and tell what came of it",
        response: { 200: ChannelTest },
      },
    },
    (request) => alerts.test(request.actor.name, request.params.name),
  );
};
