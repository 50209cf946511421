import { ExecuteRequest, ModulePage, PageQuery, StartedRuns } from "@belfry/model";
import { execute, moduleNames, moduleView } from "../modules/module-desk.ts";
import { FOR_OPERATORS, FOR_VIEWERS, NamePath, pageByName, type Routes } from "./conventions.ts";

const tags = ["modules"];

export const moduleRoutes: Routes = async (app, { modules }) => {
  app.get(
    "/api/modules",
    {
      ...FOR_VIEWERS,
      schema: { tags, summary: "List modules", querystring: PageQuery, response: { 200: ModulePage } },
    },
    async ({ engine, query }) => {
      const all = moduleNames(engine).map((name) => ({ name }));
      const { items, cursor } = pageByName(all, query);
      const views = await Promise.all(items.map(({ name }) => moduleView(engine, name)));
      return { items: views, cursor, folder: modules.folder };
    },
  );

  app.post(
    "/api/modules/:name/execute",
    {
      ...FOR_OPERATORS,
      schema: {
        tags,
        summary: "Run a module's method now",
        params: NamePath,
        body: ExecuteRequest,
        response: { 202: StartedRuns },
      },
    },
    async (request, reply) =>
      reply.code(202).send(await execute(request, modules, request.params.name, request.body.method)),
  );
};
