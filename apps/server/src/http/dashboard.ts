import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join, sep } from "node:path";
import { Refusal } from "@belfry/model";
import fastifyStatic from "@fastify/static";
import type { FastifyPluginAsync, FastifyReply, FastifyRequest } from "fastify";
import type { AppParts } from "../app.ts";
import { refuseUnknownRoute } from "../routes/unknown.ts";
import { acceptSubPath, basePathOf } from "./sub-path.ts";

const INDEX = "index.html";
/** Vite names the files in here after their content. */
const ASSETS = "assets";

/** The dashboard's own files hold no data, so they need no sign-in. */
export const serveDashboard: FastifyPluginAsync<AppParts> = async (app, { webRoot, engine }) => {
  acceptSubPath(app, engine);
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

  async function sendPage(request: FastifyRequest, reply: FastifyReply) {
    if (!existsSync(join(webRoot, INDEX))) {
      throw new Refusal("unavailable", 'The dashboard has not been built. Run "npm run build".');
    }
    const page = await readFile(join(webRoot, INDEX), "utf8");
    // Its links are built relative, and the content security policy allows no <base>.
    const placed = page.replaceAll('="./', `="${basePathOf(request.raw)}/`);
    return reply.type("text/html; charset=utf-8").header("cache-control", "no-cache").send(placed);
  }

  app.get("/", sendPage);
  app.setNotFoundHandler((request, reply) => {
    const isPage = (request.method === "GET" || request.method === "HEAD") && !request.url.startsWith(`/${ASSETS}/`);
    return isPage ? sendPage(request, reply) : refuseUnknownRoute(request);
  });
};
