import { ExecuteRequest, ModulePage, PageQuery, StartedRuns } from "@belfry/model";
import { execute, moduleNames, moduleView } from "../modules/module-desk.ts";
import { NamePath, pageByName, type Routes } from "./conventions.ts";

const tags = ["modules"];

export const moduleRoutes: Routes = async (app, { engine, modules }) => {
  app.get(
    "/api/modules",
    { schema: { tags, summary: "List modules", querystring: PageQuery, response: { 200: ModulePage } } },
    async ({ query }) => {
      const all = moduleNames(engine).map((name) => ({ name }));
      const { items, cursor } = pageByName(all, query);
      const views = await Promise.all(items.map(({ name }) => moduleView(engine, name)));
      return { items: views, cursor, folder: modules.folder };
    },
  );

  app.post(
    "/api/modules/:name/execute",
    {
      schema: {
        tags,
        summary: "Run a module's method now",
        params: NamePath,
        body: ExecuteRequest,
        response: { 202: StartedRuns },
      },
    },
    async ({ params, body }, reply) => reply.code(202).send(await execute(engine, modules, params.name, body.method)),
  );
};
