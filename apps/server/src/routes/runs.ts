import { Readable } from "node:stream";
import {
  BackfillRequest,
  closedObject,
  LogMatch,
  LogPage,
  LogQuery,
  pageOf,
  Run,
  RunQuery,
  RunRequest,
  StartedRuns,
} from "@belfry/model";
import * as z from "zod";
import { withoutHiddenDefaults } from "../sign-in/hidden-credentials.ts";
import { requireRole } from "../sign-in/roles.ts";
import { FOR_OPERATORS, FOR_VIEWERS, NamePath, type Routes } from "./conventions.ts";
import { logText } from "./log-text.ts";

const tags = ["runs"];
const oneRun = { tags, params: z.object({ id: z.string() }), response: { 200: Run } };
const newRuns = { tags, params: NamePath, response: { 202: StartedRuns } };

const LinesQuery = closedObject({ after: z.coerce.number().int().min(0).default(0) });
const TextStream = z.custom<Readable>().meta({ type: "string" });
const PlainText = { description: "The log so far", content: { "text/plain": { schema: TextStream } } };

/** A debug run writes the replies into the log, with whatever tokens they hold. */
function refuseDebugBelowAdmin(actor: Parameters<typeof requireRole>[0], { debug }: RunRequest): void {
  if (debug) requireRole(actor, "admin", "debug: A debug run");
}

export const runRoutes: Routes = async (app, { engine: { runs } }) => {
  app.post(
    "/api/jobs/:name/run",
    { ...FOR_OPERATORS, schema: { ...newRuns, summary: "Run a job now", body: RunRequest.default({}) } },
    async ({ engine, actor, params: { name }, body }, reply) => {
      refuseDebugBelowAdmin(actor, body);
      const params = await withoutHiddenDefaults(engine, name, body.params);
      return reply.code(202).send(await engine.runs.start(name, { ...body, params }));
    },
  );

  app.post(
    "/api/jobs/:name/backfill",
    { ...FOR_OPERATORS, schema: { ...newRuns, summary: "Run a past slot, or a range of them", body: BackfillRequest } },
    async ({ engine, params: { name }, body }, reply) => {
      const params = await withoutHiddenDefaults(engine, name, body.params);
      return reply.code(202).send(await engine.runs.backfill(name, { ...body, params }));
    },
  );

  app.get(
    "/api/runs",
    {
      ...FOR_VIEWERS,
      schema: { tags, summary: "List runs, newest first", querystring: RunQuery, response: { 200: pageOf(Run) } },
    },
    ({ query }) => runs.list(query),
  );

  app.get("/api/runs/:id", { ...FOR_VIEWERS, schema: { ...oneRun, summary: "Read a run" } }, ({ params }) =>
    runs.get(params.id),
  );

  app.post(
    "/api/runs/:id/cancel",
    { ...FOR_OPERATORS, schema: { ...oneRun, summary: "Cancel a run" } },
    ({ engine, params }) => engine.runs.cancel(params.id),
  );

  app.post(
    "/api/runs/:id/rerun",
    {
      ...FOR_OPERATORS,
      schema: {
        ...oneRun,
        summary: "Run a run again, with its slot and parameters",
        body: RunRequest.pick({ debug: true }).default({}),
        response: { 202: StartedRuns },
      },
    },
    async ({ engine, actor, params, body }, reply) => {
      refuseDebugBelowAdmin(actor, body);
      return reply.code(202).send(await engine.runs.rerun(params.id, body));
    },
  );

  app.get(
    "/api/log-search",
    {
      ...FOR_VIEWERS,
      schema: {
        tags,
        summary: "Find text in the logs of runs, newest first",
        description: "A page may be short, or empty, before the search is over. Go on while there is a cursor.",
        querystring: LogQuery,
        response: { 200: pageOf(LogMatch) },
      },
    },
    ({ query }) => runs.searchLogs(query),
  );

  app.get(
    "/api/runs/:id/log-lines",
    {
      ...FOR_VIEWERS,
      schema: { ...oneRun, summary: "Read a page of a run's log", querystring: LinesQuery, response: { 200: LogPage } },
    },
    ({ params, query }) => runs.readLog(params.id, query.after),
  );

  app.get(
    "/api/runs/:id/log",
    { ...FOR_VIEWERS, schema: { ...oneRun, summary: "Read a run's log", response: { 200: PlainText } } },
    async ({ params }, reply) => {
      const readAfter = (line: number) => runs.readLog(params.id, line);
      // Read before any header is sent, so that an unknown run is still a 404.
      const text = logText(await readAfter(0), readAfter);
      return reply.type("text/plain; charset=utf-8").send(Readable.from(text, { objectMode: false }));
    },
  );
};
