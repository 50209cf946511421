import { Cron } from "croner";
import type { BenchJob } from "./contender.ts";
import { get } from "./http-client.ts";
import { answerParent } from "./parent.ts";

// The limit: no scheduler at all, only one timer for jobs that are all due together.
answerParent((jobs: BenchJob[]) => {
  const { cron = "", timezone } = jobs[0] ?? {};
  const slots = new Cron(cron, { timezone });
  const wait = (slot: Date | null) => {
    if (!slot) return;
    const fire = () => {
      if (Date.now() < slot.getTime()) return wait(slot);
      for (const { url, headers } of jobs) void get(url, headers);
      wait(slots.nextRun(slot));
    };
    setTimeout(fire, slot.getTime() - Date.now());
  };
  wait(slots.nextRun());
});
