import { Cron } from "croner";
import type { BenchJob } from "./contender.ts";
import { get } from "./http-client.ts";
import { answerParent } from "./parent.ts";

answerParent((jobs: BenchJob[]) => {
  for (const { cron, timezone, url, headers } of jobs) new Cron(cron, { timezone }, () => get(url, headers));
});
