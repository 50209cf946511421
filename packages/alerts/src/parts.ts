import type { Channel, Clock, LogPage, Settings } from "@belfry/model";
import type { Store } from "@belfry/store";

/** What alerts need of the engine. */
export interface Scheduler {
  isPrimary(): boolean;
  mask(text: string): string;
  onChange(listener: (touched: { jobs: readonly string[] | "many"; instance: boolean }) => void): () => void;
  status(): { dryRun: boolean };
  jobs: { get(name: string): Promise<unknown> };
  settings: { get(): Settings };
  channels: { list(): Channel[]; open(name: string): Channel };
  runs: Record<"readLog" | "readLogTail", (id: string, after: number) => Promise<LogPage>>;
}

/** Rejects with a plain sentence if no answer comes. */
export type Post = (
  url: URL,
  request: { method: "POST"; headers: Record<string, string>; body: string; signal: AbortSignal },
) => Promise<{ statusCode: number; status: string; text: string }>;

export interface AlertParts {
  engine: Scheduler;
  store: Store;
  clock: Clock;
  post: Post;
  journal: Record<"warn" | "error", (message: string) => void>;
}

/** Does a small piece of what is due, and answers with the time at which there is more. */
export type Chore = () => Promise<number>;

export const NEVER = Number.POSITIVE_INFINITY;

/** Jobs or events in one transaction: few enough that no slot waits for it. */
export const BATCH = 250;
