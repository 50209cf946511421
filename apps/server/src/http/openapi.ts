import {
  Bundle,
  Calendar,
  JobView,
  NodeView,
  Problem,
  QueueView,
  Run,
  RunSummary,
  Schedule,
  Status,
} from "@belfry/model";
import swagger from "@fastify/swagger";
import type { FastifyInstance } from "fastify";
import { jsonSchemaTransform, jsonSchemaTransformObject } from "fastify-type-provider-zod";
import * as z from "zod";
import { version } from "../../../../package.json";
import { PROBLEM_TYPE } from "./problems.ts";

const COMPONENTS = { Bundle, Calendar, JobView, NodeView, Problem, QueueView, Run, RunSummary, Schedule, Status };
for (const [id, schema] of Object.entries(COMPONENTS)) z.globalRegistry.add(schema, { id });

const REFUSED = { description: "A refusal", content: { [PROBLEM_TYPE]: { schema: Problem } } };

export const NO_CONTENT = { 204: z.undefined().describe("Done") };

interface Operation {
  requestBody?: { required: boolean; content: Record<string, { schema: object }> };
}

/** @fastify/swagger calls every body required, even one that has a default. */
function withOptionalBodies<Document extends { paths?: object }>(document: Document): Document {
  const paths: Record<string, Operation>[] = Object.values(document.paths ?? {});
  for (const { requestBody } of paths.flatMap((path) => Object.values(path))) {
    if (requestBody)
      requestBody.required = Object.values(requestBody.content).some(({ schema }) => !("default" in schema));
  }
  return document;
}

/** Call this before any route is added. */
export async function documentRoutes(app: FastifyInstance): Promise<void> {
  await app.register(swagger, {
    openapi: {
      openapi: "3.1.0",
      info: { title: "Belfry", version },
      components: { securitySchemes: { token: { type: "http", scheme: "bearer" } } },
      security: [{ token: [] }],
    },
    transform({ schema, ...document }) {
      const response = Object.assign({ default: REFUSED }, schema?.response);
      const { open, role = "admin" } = document.route.config ?? {};
      const access = open ? { security: [] } : { "x-role": role };
      return jsonSchemaTransform({ ...document, schema: { ...schema, response, ...access } });
    },
    transformObject: (document) => withOptionalBodies(jsonSchemaTransformObject(document)),
  });

  app.get(
    "/api/openapi.json",
    { config: { role: "viewer" }, schema: { tags: ["instance"], summary: "This document" } },
    async () => app.swagger(),
  );
}
