import { Applied, Bundle, closedObject, LIMITS, Name } from "@belfry/model";
import * as z from "zod";
import { acceptBody } from "../http/bodies.ts";
import { readYaml } from "../yaml/read-yaml.ts";
import { writeYaml } from "../yaml/write-yaml.ts";
import type { Routes } from "./conventions.ts";

const tags = ["bundles"];
const YAML_TYPE = "application/yaml";
const OLDER_YAML_TYPES = ["application/x-yaml", "text/yaml", "text/x-yaml"];

const ExportQuery = closedObject({
  flow: Name.optional().describe("A job. Only its flow is exported."),
  values: z.enum(["true", "false"]).default("false").describe("Whether variables go with their values."),
  format: z.enum(["yaml", "json"]).default("yaml"),
});

const Download = {
  description: "The bundle, as a file",
  content: { [YAML_TYPE]: { schema: z.string() }, "application/json": { schema: Bundle } },
};

function takingBundle(summary: string) {
  const description = `The body may also be YAML, sent as ${YAML_TYPE}.`;
  return {
    bodyLimit: LIMITS.bundleBytes,
    schema: { tags, summary, description, body: Bundle, response: { 200: Applied } },
  };
}

export const bundleRoutes: Routes = async (app, { engine }) => {
  for (const type of [YAML_TYPE, ...OLDER_YAML_TYPES]) acceptBody(app, type, readYaml);

  app.post("/api/apply", takingBundle("Store a bundle, all or nothing"), ({ body }) => engine.apply(body));

  app.post("/api/apply/check", takingBundle("Say what storing a bundle would do"), ({ body }) => engine.rehearse(body));

  app.get(
    "/api/export",
    {
      schema: { tags, summary: "Export a flow, or everything", querystring: ExportQuery, response: { 200: Download } },
    },
    async ({ query: { flow, values, format } }, reply) => {
      const bundle = await engine.export({ flow, values: values === "true" });
      const file = format === "json" ? bundle : await writeYaml(bundle);
      if (format === "yaml") reply.type(`${YAML_TYPE}; charset=utf-8`);
      return reply.header("content-disposition", `attachment; filename="${flow ?? "belfry"}.${format}"`).send(file);
    },
  );
};
