import { Refusal, SECOND } from "@belfry/model";
import * as z from "zod";
import { ailmentOf } from "../watching/health.ts";
import type { Routes } from "./conventions.ts";

const Health = z.object({ status: z.literal("ok") });

/** Anybody may ask, so asking must not be a way to keep the disk busy. */
const BETWEEN_TESTS_MS = 10 * SECOND;

export const healthRoutes: Routes = async (app, { engine, clock, started }) => {
  let hasStarted = false;
  let nextTestAt = 0;
  void started.then(() => {
    hasStarted = true;
  });

  /** An idle loop writes nothing, and would meet a full disk only at its next slot. */
  async function testStore(): Promise<void> {
    nextTestAt = Number.POSITIVE_INFINITY;
    await engine.vitals.testStore();
    nextTestAt = clock.elapsed() + BETWEEN_TESTS_MS;
  }

  app.get(
    "/api/health",
    {
      config: { open: true },
      schema: { tags: ["instance"], summary: "Whether the scheduler is working", response: { 200: Health } },
    },
    async () => {
      const ailment = hasStarted ? ailmentOf(engine) : "Belfry is starting. Try again in a moment.";
      if (ailment !== null) throw new Refusal("unavailable", ailment);
      if (clock.elapsed() >= nextTestAt) void testStore();
      return { status: "ok" as const };
    },
  );
};
