import type { BelfryProcess } from "../../test/support/belfry-process.ts";

export interface BenchJob {
  name: string;
  /** Six fields, seconds first. */
  cron: string;
  timezone: string;
  url: string;
  headers?: Record<string, string>;
}

/** A scheduler that has just started, in a process of its own and with nothing stored. */
export interface Contender {
  register(jobs: BenchJob[]): Promise<void>;
  /** With its database's. */
  pids(): number[];
  /** Ends it, and with `database` its database too. The answer starts them again, and settles when it is ready. */
  kill(what: { database: boolean }): Promise<() => Promise<void>>;
  stop(): Promise<void>;
}

const JOBS_PER_REQUEST = 20_000;

/** A header becomes a secret, and such a job also gets a variable, a parameter and its slot through templates. */
export async function registerWithBelfry(belfry: BelfryProcess, jobs: BenchJob[], policies = {}): Promise<void> {
  const documents = jobs.map(({ name, cron, timezone, url, headers }) => ({
    name,
    timezone,
    schedules: [{ cron }],
    action: { type: "http", url },
    ...(headers && {
      params: { id: url.replace(/.*\//, "") },
      action: {
        type: "http",
        url: "{{ vars.base }}/{{ params.id }}",
        headers: { authorization: "{{ secrets.TOKEN }}", "x-slot": "{{ run.slot }}" },
      },
    }),
    ...policies,
  }));
  const [{ headers, url = "" } = {}] = jobs;
  if (headers) {
    await belfry.api("PUT", "/api/secrets/TOKEN", { value: headers.authorization });
    await belfry.api("PUT", "/api/vars/base", { value: new URL(url).origin });
  }
  while (documents.length > 0) await belfry.api("POST", "/api/apply", { jobs: documents.splice(0, JOBS_PER_REQUEST) });
}
