import { closedObject } from "@belfry/model";
import * as z from "zod";
import { alertMetrics, clusterMetrics, jobMetrics, nodeMetrics, runMetrics } from "../watching/metrics.ts";
import { FOR_VIEWERS, type Routes } from "./conventions.ts";

const MetricsQuery = closedObject({
  tag: z
    .preprocess((given) => [given].flat(), z.array(z.string().min(1).max(100)).max(20))
    .default([])
    .describe("Only the jobs with one of these tags have series. It may be repeated."),
  limit: z.coerce.number().int().min(0).max(5000).default(1000).describe("The most jobs that have series."),
});

export const metricRoutes: Routes = async (app, { engine, tally, alerts }) => {
  app.get(
    "/metrics",
    {
      ...FOR_VIEWERS,
      schema: {
        tags: ["instance"],
        summary: "Metrics for Prometheus",
        querystring: MetricsQuery,
        response: { 200: { description: "The text format", content: { "text/plain": { schema: z.string() } } } },
      },
    },
    async ({ query }, reply) => {
      const { expose } = await import("../watching/exposition.ts");
      const { contentType, text } = await expose([
        ...runMetrics(tally),
        ...nodeMetrics(engine),
        ...(await clusterMetrics(engine)),
        ...(await jobMetrics(engine, { tags: query.tag, limit: query.limit })),
        ...alertMetrics(await alerts.deliveries()),
      ]);
      return reply.type(contentType).send(text);
    },
  );
};
