import { Cron } from "croner";
import { answerParent } from "./child.ts";
import type { BenchJob } from "./contender.ts";
import { get } from "./http-client.ts";

answerParent((jobs: BenchJob[]) => {
  for (const { cron, timezone, url } of jobs) new Cron(cron, { timezone }, () => get(url));
});
