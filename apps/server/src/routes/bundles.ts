import type { ApplyOptions } from "@belfry/engine";
import {
  Applied,
  Bundle,
  bundleJsonSchema,
  closedObject,
  LIMITS,
  Name,
  PageQuery,
  Planned,
  pageOf,
  Refusal,
  Source,
  WatchedSource,
  writeSource,
} from "@belfry/model";
import * as z from "zod";
import { acceptBody } from "../http/bodies.ts";
import { refuseIfHoldsCredentials } from "../sign-in/hidden-credentials.ts";
import { may } from "../sign-in/roles.ts";
import { readYaml } from "../yaml/read-yaml.ts";
import { writeYaml } from "../yaml/write-yaml.ts";
import { FOR_VIEWERS, pageByName, type Routes } from "./conventions.ts";

const tags = ["bundles"];
const YAML_TYPE = "application/yaml";
const OLDER_YAML_TYPES = ["application/x-yaml", "text/yaml", "text/x-yaml"];

const ExportQuery = closedObject({
  flow: Name.optional().describe("A job. Only its flow is exported."),
  values: z.enum(["true", "false"]).default("false").describe("Whether variables go with their values."),
  format: z.enum(["yaml", "json"]).default("yaml"),
});

const ApplyQuery = closedObject({
  source: Source.shape.name.optional().describe("The path of the file, which becomes the owner of the bundle's jobs."),
  prune: z.enum(["true", "false"]).default("false").describe("Deletes that file's jobs which the bundle lacks."),
});

const Download = {
  description: "The bundle, as a file",
  content: { [YAML_TYPE]: { schema: z.string() }, "application/json": { schema: Bundle } },
};

function takingBundle<Answer extends z.ZodType>(summary: string, answer: Answer) {
  const description = `The body may also be YAML, sent as ${YAML_TYPE}.`;
  return {
    bodyLimit: LIMITS.bundleBytes,
    schema: { tags, summary, description, querystring: ApplyQuery, body: Bundle, response: { 200: answer } },
  };
}

function optionsOf({ source: name, prune }: z.output<typeof ApplyQuery>): ApplyOptions {
  return { source: name === undefined ? undefined : { kind: "file", name }, prune: prune === "true" };
}

export const bundleRoutes: Routes = async (app, { engine: { sources } }) => {
  for (const type of [YAML_TYPE, ...OLDER_YAML_TYPES]) acceptBody(app, type, readYaml);

  app.post("/api/apply", takingBundle("Store a bundle, all or nothing", Applied), async ({ engine, body, query }) => {
    if (sources.list().some(({ kind, name }) => kind === "file" && name === query.source)) {
      throw new Refusal(
        "conflict",
        `Belfry watches ${query.source}, and takes in each change by itself. Just save it.`,
      );
    }
    return engine.apply(body, optionsOf(query));
  });

  app.post(
    "/api/apply/check",
    takingBundle("Say what storing a bundle would do", Planned),
    async ({ engine, body, query }) => engine.rehearse(body, optionsOf(query)),
  );

  app.get(
    "/api/sources",
    {
      ...FOR_VIEWERS,
      schema: {
        tags,
        summary: "The files and modules that nodes watch",
        querystring: PageQuery,
        response: { 200: pageOf(WatchedSource) },
      },
    },
    async ({ query }) => {
      const keyed = sources.list().map((source) => ({ name: `${writeSource(source)} ${source.node}`, source }));
      const { items, cursor } = pageByName(keyed, query);
      return { items: items.map(({ source }) => source), cursor };
    },
  );

  app.get(
    "/api/schema.json",
    {
      ...FOR_VIEWERS,
      schema: { tags, summary: "The JSON Schema of a jobs file, for editors", response: { 200: z.looseObject({}) } },
    },
    async () => bundleJsonSchema(),
  );

  app.get(
    "/api/export",
    {
      ...FOR_VIEWERS,
      schema: { tags, summary: "Export a flow, or everything", querystring: ExportQuery, response: { 200: Download } },
    },
    async ({ engine, actor, query: { flow, values, format } }, reply) => {
      const bundle = await engine.export({ flow, values: values === "true" });
      if (!may(actor, "admin")) await refuseIfHoldsCredentials(bundle, engine.mask);
      const file = format === "json" ? bundle : await writeYaml(bundle);
      if (format === "yaml") reply.type(`${YAML_TYPE}; charset=utf-8`);
      return reply.header("content-disposition", `attachment; filename="${flow ?? "belfry"}.${format}"`).send(file);
    },
  );
};
