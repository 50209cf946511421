import { Refusal } from "@belfry/model";
import * as z from "zod";
import type { Routes } from "./conventions.ts";

const Health = z.object({ status: z.literal("ok") });

export const healthRoutes: Routes = async (app, { engine, started }) => {
  let hasStarted = false;
  void started.then(() => {
    hasStarted = true;
  });

  app.get(
    "/api/health",
    {
      config: { open: true },
      schema: { tags: ["instance"], summary: "Whether the scheduler is working", response: { 200: Health } },
    },
    async () => {
      const alarm = hasStarted ? engine.status().alarm : "Belfry is starting. Try again in a moment.";
      if (alarm !== null) throw new Refusal("unavailable", engine.mask(alarm));
      return { status: "ok" as const };
    },
  );
};
