import { Alert, AlertQuery, PageQuery, pageOf, Snooze, SnoozeRequest } from "@belfry/model";
import { NO_CONTENT } from "../http/openapi.ts";
import { FOR_OPERATORS, FOR_VIEWERS, NamePath, type Routes } from "./conventions.ts";

const tags = ["alerts"];
const snoozing = { tags, body: SnoozeRequest, response: { 200: Snooze } };
const waking = { tags, response: NO_CONTENT };

export const alertRoutes: Routes = async (app, { alerts }) => {
  app.get(
    "/api/alerts",
    {
      ...FOR_VIEWERS,
      schema: {
        tags,
        summary: "List alerts and how their delivery stands, newest first",
        querystring: AlertQuery,
        response: { 200: pageOf(Alert) },
      },
    },
    ({ query }) => alerts.list(query),
  );

  app.get(
    "/api/snoozes",
    {
      ...FOR_VIEWERS,
      schema: { tags, summary: "List the snoozes in force", querystring: PageQuery, response: { 200: pageOf(Snooze) } },
    },
    ({ query }) => alerts.snoozes(query),
  );

  app.post("/api/snooze", { ...FOR_OPERATORS, schema: { ...snoozing, summary: "Snooze all alerts" } }, (request) =>
    alerts.snooze(request.actor.name, null, request.body),
  );

  app.delete(
    "/api/snooze",
    { ...FOR_OPERATORS, schema: { ...waking, summary: "End the snooze of all alerts" } },
    async (request, reply) => {
      await alerts.endSnooze(request.actor.name, null);
      return reply.code(204).send();
    },
  );

  app.post(
    "/api/jobs/:name/snooze",
    { ...FOR_OPERATORS, schema: { ...snoozing, summary: "Snooze a job's alerts", params: NamePath } },
    (request) => alerts.snooze(request.actor.name, request.params.name, request.body),
  );

  app.delete(
    "/api/jobs/:name/snooze",
    { ...FOR_OPERATORS, schema: { ...waking, summary: "End a job's snooze", params: NamePath } },
    async (request, reply) => {
      await alerts.endSnooze(request.actor.name, request.params.name);
      return reply.code(204).send();
    },
  );
};
