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
import { NamePath, type Routes } from "./conventions.ts";
import { logText } from "./log-text.ts";

const tags = ["runs"];
const oneRun = { tags, params: z.object({ id: z.string() }), response: { 200: Run } };
const newRuns = { tags, params: NamePath, response: { 202: StartedRuns } };

const LinesQuery = closedObject({ after: z.coerce.number().int().min(0).default(0) });
const TextStream = z.custom<Readable>().meta({ type: "string" });
const PlainText = { description: "The log so far", content: { "text/plain": { schema: TextStream } } };

export const runRoutes: Routes = async (app, { engine: { runs } }) => {
  app.post(
    "/api/jobs/:name/run",
    { schema: { ...newRuns, summary: "Run a job now", body: RunRequest.default({}) } },
    async ({ params, body }, reply) => reply.code(202).send(await runs.start(params.name, body)),
  );

  app.post(
    "/api/jobs/:name/backfill",
    { schema: { ...newRuns, summary: "Run a past slot, or a range of them", body: BackfillRequest } },
    async ({ params, body }, reply) => reply.code(202).send(await runs.backfill(params.name, body)),
  );

  app.get(
    "/api/runs",
    { schema: { tags, summary: "List runs, newest first", querystring: RunQuery, response: { 200: pageOf(Run) } } },
    ({ query }) => runs.list(query),
  );

  app.get("/api/runs/:id", { schema: { ...oneRun, summary: "Read a run" } }, ({ params }) => runs.get(params.id));

  app.post("/api/runs/:id/cancel", { schema: { ...oneRun, summary: "Cancel a run" } }, ({ params }) =>
    runs.cancel(params.id),
  );

  app.post(
    "/api/runs/:id/rerun",
    { schema: { ...oneRun, summary: "Run a run again, with its slot and parameters", response: { 202: StartedRuns } } },
    async ({ params }, reply) => reply.code(202).send(await runs.rerun(params.id)),
  );

  app.get(
    "/api/log-search",
    {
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
      schema: { ...oneRun, summary: "Read a page of a run's log", querystring: LinesQuery, response: { 200: LogPage } },
    },
    ({ params, query }) => runs.readLog(params.id, query.after),
  );

  app.get(
    "/api/runs/:id/log",
    { schema: { ...oneRun, summary: "Read a run's log", response: { 200: PlainText } } },
    async ({ params }, reply) => {
      const readAfter = (line: number) => runs.readLog(params.id, line);
      // Read before any header is sent, so that an unknown run is still a 404.
      const text = logText(await readAfter(0), readAfter);
      return reply.type("text/plain; charset=utf-8").send(Readable.from(text, { objectMode: false }));
    },
  );
};
