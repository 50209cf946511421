import { Cron } from "croner";
import { Client } from "undici";
import type { BenchJob } from "./contender.ts";
import { CONNECTIONS, get } from "./http-client.ts";
import { answerParent } from "./parent.ts";

// The limit: no scheduler at all, only one timer for jobs that are all due together at one origin.
answerParent((jobs: BenchJob[]) => {
  const { cron = "", timezone, url = "" } = jobs[0] ?? {};
  const slots = new Cron(cron, { timezone });
  const clients = jobs.slice(0, CONNECTIONS).map(() => new Client(new URL(url).origin));
  const wait = (slot: Date | null) => {
    if (!slot) return;
    const fire = () => {
      if (Date.now() < slot.getTime()) return wait(slot);
      const line = jobs.values();
      clients.forEach(async (client) => {
        for (const job of line) await get(job.url, job.headers, client);
      });
      wait(slots.nextRun(slot));
    };
    setTimeout(fire, slot.getTime() - Date.now());
  };
  wait(slots.nextRun());
});
