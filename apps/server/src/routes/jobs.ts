import {
  closedObject,
  Job,
  JobCounts,
  JobQuery,
  JobView,
  Name,
  PageQuery,
  pageOf,
  Revision,
  TagCount,
  withoutReadOnlyFields,
} from "@belfry/model";
import type { FastifyReply } from "fastify";
import * as z from "zod";
import { NO_CONTENT } from "../http/openapi.ts";
import { FOR_OPERATORS, FOR_VIEWERS, NamePath, namedByPath, type Routes } from "./conventions.ts";
import { expectedRevision, Preconditions } from "./preconditions.ts";

const tags = ["jobs"];
const oneJob = { tags, params: NamePath, response: { 200: JobView } };

const JobBody = z.preprocess(withoutReadOnlyFields, Job.partial({ name: true }));
const Rename = closedObject({ name: Name });
const Rollback = closedObject({ revision: z.int().min(1) });

function withETag(reply: FastifyReply, job: JobView): JobView {
  reply.header("etag", `"${job.revision}"`);
  return job;
}

export const jobRoutes: Routes = async (app, { engine: { jobs } }) => {
  app.get(
    "/api/jobs",
    {
      ...FOR_VIEWERS,
      schema: {
        tags,
        summary: "List jobs, failing ones first",
        querystring: JobQuery,
        response: { 200: pageOf(JobView) },
      },
    },
    ({ query }) => jobs.list(query),
  );

  app.get(
    "/api/job-counts",
    { ...FOR_VIEWERS, schema: { tags, summary: "Count jobs by state", response: { 200: JobCounts } } },
    () => jobs.counts(),
  );

  app.get(
    "/api/tags",
    {
      ...FOR_VIEWERS,
      schema: { tags, summary: "List the tags in use, the most used first", response: { 200: pageOf(TagCount) } },
    },
    async () => ({ items: await jobs.tags(), cursor: null }),
  );

  app.get(
    "/api/jobs/:name",
    { ...FOR_VIEWERS, schema: { ...oneJob, summary: "Read a job" } },
    async ({ params }, reply) => withETag(reply, await jobs.get(params.name)),
  );

  app.put(
    "/api/jobs/:name",
    {
      schema: {
        ...oneJob,
        summary: "Create or replace a job",
        headers: Preconditions,
        body: JobBody,
        response: { 200: JobView, 201: JobView },
      },
    },
    async ({ engine, params, headers, body }, reply) => {
      const { job, created } = await engine.jobs.save(namedByPath(body, params.name), expectedRevision(headers));
      return withETag(reply.code(created ? 201 : 200), job);
    },
  );

  app.delete(
    "/api/jobs/:name",
    { schema: { ...oneJob, summary: "Delete a job", headers: Preconditions, response: NO_CONTENT } },
    async ({ engine, params, headers }, reply) => {
      await engine.jobs.remove(params.name, expectedRevision(headers));
      return reply.code(204).send();
    },
  );

  for (const [verb, paused] of Object.entries({ pause: true, resume: false })) {
    const summary = paused ? "Pause a job" : "Resume a job";
    app.post(
      `/api/jobs/:name/${verb}`,
      { ...FOR_OPERATORS, schema: { ...oneJob, summary } },
      async ({ engine, params }, reply) => withETag(reply, await engine.jobs.setPaused(params.name, paused)),
    );
  }

  app.post(
    "/api/jobs/:name/rename",
    { schema: { ...oneJob, summary: "Rename a job, keeping its history", body: Rename } },
    async ({ engine, params, body }, reply) => withETag(reply, await engine.jobs.rename(params.name, body.name)),
  );

  app.get(
    "/api/jobs/:name/revisions",
    {
      ...FOR_VIEWERS,
      schema: {
        ...oneJob,
        summary: "List a job's revisions",
        querystring: PageQuery,
        response: { 200: pageOf(Revision) },
      },
    },
    ({ params, query }) => jobs.revisions(params.name, query),
  );

  app.post(
    "/api/jobs/:name/rollback",
    { schema: { ...oneJob, summary: "Save an earlier revision again", headers: Preconditions, body: Rollback } },
    async ({ engine, params, headers, body }, reply) =>
      withETag(reply, await engine.jobs.rollBack(params.name, body.revision, expectedRevision(headers))),
  );
};
