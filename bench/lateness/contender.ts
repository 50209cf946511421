export interface BenchJob {
  name: string;
  /** Six fields, seconds first. */
  cron: string;
  timezone: string;
  url: string;
}

/** A scheduler that has just started, in a process of its own and with nothing stored. */
export interface Contender {
  register(jobs: BenchJob[]): Promise<void>;
  stop(): Promise<void>;
}
