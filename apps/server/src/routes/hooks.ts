import { Name, Refusal, Run } from "@belfry/model";
import * as z from "zod";
import { inboundRoute, openToOutside } from "../inbound/conventions.ts";
import { fieldsIn, reportIn } from "../inbound/meaning.ts";
import { receive } from "../inbound/message.ts";
import { bearerTokenIn } from "../sign-in/tokens.ts";
import type { Routes } from "./conventions.ts";

const HINT = "A hook's URL is /hooks/JOB, or /hooks/JOB?token=TOKEN.";

const hook = {
  url: "/hooks/:job",
  methods: ["GET", "POST", "PUT", "PATCH", "DELETE"],
  summary: "Start a job that has a hook, or ping a heartbeat",
  response: {
    200: z.object({ awaited: z.boolean(), id: z.string().nullable() }).describe("A ping, and the run that awaited it"),
    202: Run.pick({ id: true, status: true, reason: true, flowId: true }).describe("The run that was started"),
  },
};

export const hookRoutes: Routes = async (app, { engine, started }) => {
  openToOutside(app, "/hooks", started, HINT);

  inboundRoute<{ job: string }>(app, hook, async (request, reply) => {
    // Not quoted: after "&" in place of "?", the token is a part of the name.
    if (!Name.safeParse(request.params.job).success) throw new Refusal("notFound", `There is no such hook. ${HINT}`);
    const received = await receive(request);
    const { token, ...query } = received.query;
    const message = { ...received, query };
    let isPing = false;

    await engine.refresh();
    // The engine reads only one of the two getters, once the guard is passed. So broken JSON refuses a start but not
    // a ping, and "status" is free to be a job's parameter.
    const run = await engine.hooks.call(request.params.job, {
      method: request.method,
      token: typeof token === "string" ? token : bearerTokenIn(message.headers),
      headers: message.headers,
      get params() {
        const { token: _, ...params } = fieldsIn(message);
        return params;
      },
      get report() {
        isPing = true;
        return reportIn(message);
      },
    });

    if (isPing) return { awaited: run !== null, id: run?.id ?? null };
    if (!run || run.status === "skipped") throw new Refusal("conflict", run?.reason ?? "The start was skipped.");
    return reply.code(202).send(run);
  });
};
