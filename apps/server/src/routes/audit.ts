import { AuditEntry, AuditQuery, pageOf } from "@belfry/model";
import type { Routes } from "./conventions.ts";

export const auditRoutes: Routes = async (app, { engine: { audit } }) => {
  app.get(
    "/api/audit",
    {
      schema: {
        tags: ["audit"],
        summary: "List who changed, ran, cancelled or approved what, newest first",
        querystring: AuditQuery,
        response: { 200: pageOf(AuditEntry) },
      },
    },
    ({ query }) => audit.list(query),
  );
};
