import { quote, Refusal } from "@belfry/model";
import type { FastifyRequest } from "fastify";
import { FOR_VIEWERS, type Routes } from "./conventions.ts";

export async function refuseUnknownRoute({ method, url }: FastifyRequest): Promise<never> {
  const [path] = url.split("?");
  throw new Refusal("notFound", `There is no route ${method} ${quote(path)}. /api/openapi.json lists the routes.`);
}

/** Keeps a mistyped API path from being answered with the dashboard's page. */
export const unknownRoutes: Routes = async (app) => {
  for (const path of ["/api", "/api/*"]) {
    app.all(path, { ...FOR_VIEWERS, schema: { hide: true }, onRequest: refuseUnknownRoute }, refuseUnknownRoute);
  }
};
