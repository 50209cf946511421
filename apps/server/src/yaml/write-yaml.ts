import { setImmediate as letOthersRun } from "node:timers/promises";
import { type Bundle, printYaml } from "@belfry/model";

const JOBS_PER_TURN = 50;
const JOBS_KEY = "jobs:\n";

export async function writeYaml({ jobs, ...rest }: Bundle): Promise<string> {
  const yaml = await import("yaml");
  const write = (value: object) => printYaml(yaml, value);

  let text = write({ jobs: jobs.slice(0, JOBS_PER_TURN) });
  for (let from = JOBS_PER_TURN; from < jobs.length; from += JOBS_PER_TURN) {
    await letOthersRun();
    text += write({ jobs: jobs.slice(from, from + JOBS_PER_TURN) }).slice(JOBS_KEY.length);
  }
  return Object.keys(rest).length > 0 ? text + write(rest) : text;
}
