import { ImportRequest, ImportResult, LIMITS } from "@belfry/model";
import { importRequest } from "../importing/import-request.ts";
import { withReaderThread } from "../importing/reader.ts";
import type { Routes } from "./conventions.ts";

export const importRoutes: Routes = async (app) => {
  app.post(
    "/api/import",
    {
      bodyLimit: LIMITS.bundleBytes,
      schema: {
        tags: ["bundles"],
        summary: "Turn another scheduler's file into jobs",
        description: "Nothing is changed unless `apply` is set. Credentials become secrets, and are not in the answer.",
        body: ImportRequest,
        response: { 200: ImportResult },
      },
    },
    ({ engine, body }) => withReaderThread((reader) => importRequest(engine, reader, body)),
  );
};
