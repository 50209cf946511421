import { BulkResult, JobSelection, LIMITS, RunSelection } from "@belfry/model";
import type * as z from "zod";
import { FOR_OPERATORS, type Routes } from "./conventions.ts";

function taking<Body extends z.ZodType>(body: Body, summary: string) {
  return { bodyLimit: LIMITS.bundleBytes, schema: { tags: ["bulk"], summary, body, response: { 200: BulkResult } } };
}

export const bulkRoutes: Routes = async (app) => {
  for (const [verb, paused] of Object.entries({ pause: true, resume: false })) {
    const options = { ...FOR_OPERATORS, ...taking(JobSelection, paused ? "Pause jobs" : "Resume jobs") };
    app.post(`/api/bulk/jobs/${verb}`, options, ({ engine, body }) => engine.bulk.setPaused(body, paused));
  }
  app.post("/api/bulk/jobs/run", { ...FOR_OPERATORS, ...taking(JobSelection, "Run jobs now") }, ({ engine, body }) =>
    engine.bulk.start(body),
  );
  app.post("/api/bulk/jobs/delete", taking(JobSelection, "Delete jobs"), ({ engine, body }) =>
    engine.bulk.remove(body),
  );
  app.post("/api/bulk/runs/cancel", { ...FOR_OPERATORS, ...taking(RunSelection, "Cancel runs") }, ({ engine, body }) =>
    engine.bulk.cancel(body),
  );
  app.post(
    "/api/bulk/runs/rerun",
    { ...FOR_OPERATORS, ...taking(RunSelection, "Run runs again") },
    ({ engine, body }) => engine.bulk.rerun(body),
  );
};
