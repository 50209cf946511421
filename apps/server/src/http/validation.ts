import { quote, Refusal, read } from "@belfry/model";
import type { FastifyInstance, FastifyRequest } from "fastify";
import type * as z from "zod";

declare module "fastify" {
  interface FastifyContextConfig {
    /** Takes any query and body, with no schema for either. */
    readsOwnInput?: boolean;
  }
}

function refuseUnread(place: "query" | "body", given: unknown): void {
  const [key] = Object.keys(given ?? {});
  if (key !== undefined)
    throw new Refusal("invalid", `This route takes no ${place}, but got ${quote(key)}. Remove it.`);
}

/** A write that ignored `?dryRun=true`, or a pause that ignored `{ job }`, would do more than was asked. */
async function refuseWhatAWriteWouldIgnore(request: FastifyRequest): Promise<void> {
  const { schema, config } = request.routeOptions;
  if (!schema || config.readsOwnInput || request.method === "GET" || request.method === "HEAD") return;
  if (!schema.querystring) refuseUnread("query", request.query);
  if (!schema.body) refuseUnread("body", request.body);
}

export function validateRequests(app: FastifyInstance): void {
  app.addHook("preValidation", refuseWhatAWriteWouldIgnore);
  app.setValidatorCompiler<z.ZodType>(({ schema }) => (input) => {
    try {
      // Fastify hands a missing body over as null.
      return { value: read(schema, input ?? undefined) };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return { error: input === null ? new Refusal("invalid", "The body is missing. Send a JSON object.") : error };
    }
  });
  // Response schemas give types and documentation; what the engine answers is not parsed again.
  app.setSerializerCompiler(() => (answer) => JSON.stringify(answer));
}
