import { existsSync } from "node:fs";
import { join, sep } from "node:path";
import { Refusal } from "@belfry/model";
import fastifyStatic from "@fastify/static";
import type { FastifyPluginAsync } from "fastify";
import { refuseUnknownRoute } from "../routes/unknown.ts";

const INDEX = "index.html";
/** Vite names the files in here after their content. */
const ASSETS = "assets";

/** The dashboard's own files hold no data, so they need no sign-in. */
export const serveDashboard: FastifyPluginAsync<{ webRoot: string }> = async (app, { webRoot }) => {
  app.addHook("onRoute", (route) => {
    route.config = { ...route.config, open: true };
  });

  await app.register(fastifyStatic, {
    root: webRoot,
    preCompressed: true,
    cacheControl: false,
    setHeaders(reply, file) {
      const neverChanges = file.startsWith(join(webRoot, ASSETS) + sep);
      reply.header("cache-control", neverChanges ? "public, max-age=31536000, immutable" : "no-cache");
    },
  });

  app.setNotFoundHandler((request, reply) => {
    const isPage = (request.method === "GET" || request.method === "HEAD") && !request.url.startsWith(`/${ASSETS}/`);
    if (!isPage) return refuseUnknownRoute(request);
    if (!existsSync(join(webRoot, INDEX))) {
      throw new Refusal("unavailable", 'The dashboard has not been built. Run "npm run build".');
    }
    return reply.sendFile(INDEX);
  });
};
