import { BulkResult, JobSelection, LIMITS, RunSelection } from "@belfry/model";
import type * as z from "zod";
import type { Routes } from "./conventions.ts";

function taking<Body extends z.ZodType>(body: Body, summary: string) {
  return { bodyLimit: LIMITS.bundleBytes, schema: { tags: ["bulk"], summary, body, response: { 200: BulkResult } } };
}

export const bulkRoutes: Routes = async (app, { engine: { bulk } }) => {
  app.post("/api/bulk/jobs/pause", taking(JobSelection, "Pause jobs"), ({ body }) => bulk.setPaused(body, true));
  app.post("/api/bulk/jobs/resume", taking(JobSelection, "Resume jobs"), ({ body }) => bulk.setPaused(body, false));
  app.post("/api/bulk/jobs/run", taking(JobSelection, "Run jobs now"), ({ body }) => bulk.start(body));
  app.post("/api/bulk/jobs/delete", taking(JobSelection, "Delete jobs"), ({ body }) => bulk.remove(body));
  app.post("/api/bulk/runs/cancel", taking(RunSelection, "Cancel runs"), ({ body }) => bulk.cancel(body));
  app.post("/api/bulk/runs/rerun", taking(RunSelection, "Run runs again"), ({ body }) => bulk.rerun(body));
};
