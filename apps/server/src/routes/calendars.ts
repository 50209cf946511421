import { Calendar, PageQuery, pageOf } from "@belfry/model";
import { acceptBody } from "../http/bodies.ts";
import { NO_CONTENT } from "../http/openapi.ts";
import { FOR_VIEWERS, NamePath, namedByPath, pageByName, type Routes } from "./conventions.ts";

const tags = ["calendars"];

export const calendarRoutes: Routes = async (app, { engine: { calendars } }) => {
  acceptBody(app, "text/calendar", (ics) => ({ ics }));

  app.get(
    "/api/calendars",
    {
      ...FOR_VIEWERS,
      schema: { tags, summary: "List calendars", querystring: PageQuery, response: { 200: pageOf(Calendar) } },
    },
    async ({ query }) => pageByName(calendars.list(), query),
  );

  app.put(
    "/api/calendars/:name",
    {
      schema: {
        tags,
        summary: "Create or replace a calendar",
        description: "The body may also be an .ics file, sent as text/calendar.",
        params: NamePath,
        body: Calendar.partial({ name: true }),
        response: { 200: Calendar },
      },
    },
    async ({ engine, params, body }) => {
      const calendar = namedByPath(body, params.name);
      await engine.calendars.save(calendar);
      return calendar;
    },
  );

  app.delete(
    "/api/calendars/:name",
    { schema: { tags, summary: "Delete a calendar", params: NamePath, response: NO_CONTENT } },
    async ({ engine, params }, reply) => {
      await engine.calendars.remove(params.name);
      return reply.code(204).send();
    },
  );
};
