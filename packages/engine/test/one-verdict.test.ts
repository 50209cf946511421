import { SECOND } from "@belfry/model";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { startRig } from "./rig.ts";

const STEP_MS = 10 * SECOND;

const policies = fc.record({
  overlap: fc.constantFrom("skip", "queue", "replace", "allow"),
  missed: fc.constantFrom("once", "skip", "all"),
  onCrash: fc.constantFrom("report", "rerun"),
  jitter: fc.constantFrom("0s", "0s", "25s"),
  queue: fc.constantFrom("default", "narrow"),
  retry: fc.constantFrom(undefined, { attempts: 2, delay: "7s" }),
});

const events = fc.array(
  fc.record({
    kind: fc.constantFrom("wait", "wait", "block", "crash", "succeed", "fail", "pause", "pauseAll", "edit", "cancel"),
    ms: fc.integer({ min: 0, max: 90 * SECOND }),
    policies,
  }),
  { minLength: 8, maxLength: 25 },
);

test("whatever happens, every slot gets exactly one verdict, and nothing is executed twice or left behind", async () => {
  await fc.assert(
    fc.property(policies, events, async (first, happenings) => {
      const rig = await startRig();
      const start = rig.clock.now();
      const job = (policy) => ({ does: "hang", schedules: [{ cron: "*/10 * * * * *" }], ...policy });
      await rig.apply({ queues: [{ name: "narrow", concurrency: 1 }], jobs: [job(first)] });

      for (const { kind, ms, policies } of happenings) {
        const [open] = rig.open();
        if (kind === "wait") await rig.pass(Math.floor(ms / 3));
        if (kind === "block") rig.clock.block(ms);
        if (kind === "succeed") open?.finish();
        if (kind === "fail") open?.fail();
        if (kind === "pause") await rig.engine.jobs.setPaused("job", ms % 2 === 0);
        if (kind === "pauseAll") await rig.engine.setPaused(ms % 2 === 0);
        if (kind === "edit") await rig.save(job(policies));
        if (kind === "cancel" && open) await rig.engine.runs.cancel(open.id);
        if (kind === "crash") {
          await rig.crash();
          for (const call of rig.open()) call.isOver = true;
          await rig.boot(new Date(rig.clock.now() + ms).toISOString());
        }
      }

      await rig.save({ ...job(first), enabled: false });
      const end = rig.clock.now();
      await rig.engine.setPaused(false);
      do {
        for (const call of rig.open()) call.finish();
        rig.clock.block(30 * SECOND);
        await rig.pass();
      } while (rig.open().length > 0);

      const runs = await rig.runs();
      const judged = runs.flatMap(({ slot, lastSlot, count }) => {
        expect(Date.parse(lastSlot ?? slot) - Date.parse(slot)).toBe((count - 1) * STEP_MS);
        return Array.from({ length: count }, (_, index) => Date.parse(slot) + index * STEP_MS);
      });
      const slots = Array.from(
        { length: Math.floor((end - start) / STEP_MS) },
        (_, index) => start + (index + 1) * STEP_MS,
      );
      expect(judged).toEqual(slots);
      expect(runs.filter((run) => run.finishedAt === null)).toEqual([]);
      for (const run of runs) expect(rig.calls.filter((call) => call.id === run.id)).toHaveLength(run.attempts);
      await rig.stop();
    }),
    { seed: 3, numRuns: 60 },
  );
});
