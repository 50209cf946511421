import type {
  Applied,
  BackfillRequest,
  Bundle,
  Calendar,
  Clock,
  Decision,
  FlowSummary,
  Job,
  JobCounts,
  JobQuery,
  JobView,
  Json,
  JsonObject,
  LogPage,
  NodeView,
  Page,
  PageQuery,
  Performer,
  Preview,
  PreviewRequest,
  Progress,
  Queue,
  QueueView,
  Revision,
  Run,
  RunQuery,
  RunRequest,
  Secret,
  SecretView,
  Settings,
  SettingsChange,
  StartedRuns,
  Status,
  VariableView,
} from "@belfry/model";
import type { Store } from "@belfry/store";

export interface EngineOptions {
  store: Store;
  performer: Performer;
  clock: Clock;
  /** The server's own log. */
  journal: Record<"debug" | "info" | "warn" | "error", (message: string) => void>;
  node: string;
  /** The zone that a job without one is given. */
  timezone: string;
  /** 32 bytes. */
  secretKey: Uint8Array;
  /** The queues whose runs this node volunteers for. Default: all. */
  queues?: readonly string[];
  /** How long a node may be silent before it is taken as lost. Default: 12 s. */
  leaseMs?: number;
  dryRun?: boolean;
  debug?: boolean;
}

/** What one committed transaction touched, on any node. Another node's burst is only "many". */
export interface Touched {
  jobs: readonly string[] | "many";
  runs: readonly string[] | "many";
  instance: boolean;
}

/** What a callback or a ping says. */
export interface Report {
  failed: boolean;
  output: Json;
  /** By their names in lower case. */
  headers: Record<string, string>;
}

export interface HookRequest {
  method: string;
  token?: string;
  headers: Record<string, string>;
  /** Those that the job does not declare are ignored. */
  params: JsonObject;
  /** For a heartbeat. */
  report: Report;
}

/** The revision that a writer last saw; `"none"` if it expects no such job. */
export type ExpectedRevision = number | "none";

/** Every method refuses bad input with a `Refusal`, and then changes nothing. */
export interface Engine {
  /** Settles what a crash left, fires the start-up schedules and starts the loop. */
  start(options?: { /** Stands in for the setting publicUrl while that is empty. */ ownUrl: string }): Promise<void>;
  /** Starts nothing more, and waits up to `shutdownGrace` for running attempts. */
  stop(): Promise<void>;
  /** Ends the attempts that `stop` is waiting for, as interrupted. */
  interrupt(): void;
  running(): { id: string; job: string }[];
  /** Takes in what other nodes have changed, so that the methods which answer from memory are up to date. */
  refresh(): Promise<void>;
  status(): Status;
  /** Hides every stored secret in a text. */
  mask(text: string): string;
  onChange(listener: (touched: Touched) => void): () => void;

  apply(bundle: Bundle): Promise<Applied>;
  /** What `apply` would answer. Nothing is changed. */
  rehearse(bundle: Bundle): Promise<Applied>;
  /** Everything, or the flow that a job belongs to. Variables go without their values unless `values` is set. */
  export(options: { flow?: string; values?: boolean }): Promise<Bundle>;
  preview(request: PreviewRequest): Promise<Preview>;
  setPaused(paused: boolean): Promise<void>;

  jobs: {
    /** Failing jobs first, then by name. */
    list(query: JobQuery): Promise<Page<JobView>>;
    counts(): Promise<JobCounts>;
    /** The jobs that will run soonest, and how many have a slot ahead. */
    upcoming(limit: number): Promise<{ jobs: JobView[]; total: number }>;
    get(name: string): Promise<JobView>;
    save(job: Job, expected?: ExpectedRevision): Promise<{ job: JobView; created: boolean }>;
    remove(name: string, expected?: ExpectedRevision): Promise<void>;
    rename(name: string, newName: string): Promise<JobView>;
    setPaused(name: string, paused: boolean): Promise<JobView>;
    revisions(name: string, query: PageQuery): Promise<Page<Revision>>;
    rollBack(name: string, revision: number, expected?: ExpectedRevision): Promise<JobView>;
  };

  runs: {
    list(query: RunQuery): Promise<Page<Run>>;
    get(id: string): Promise<Run>;
    start(job: string, request: RunRequest): Promise<StartedRuns>;
    backfill(job: string, request: BackfillRequest): Promise<StartedRuns>;
    /** Goes on with a flow from a run that did not succeed. */
    resume(id: string): Promise<StartedRuns>;
    cancel(id: string): Promise<Run>;
    /** The lines after line `after`, a few hundred kilobytes at a time. */
    readLog(id: string, after: number): Promise<LogPage>;
    /** Calls back whenever `readLog` may have something new for this run, its end included. */
    onLog(id: string, listener: () => void): () => void;
  };

  flows: {
    list(): Promise<FlowSummary[]>;
    /** The job, and every job that is linked with it. */
    jobs(name: string): Promise<JobView[]>;
    /** The runs of one start, oldest first. */
    runs(flowId: string, query: PageQuery): Promise<Page<Run>>;
  };

  /** `token` is what follows /callbacks/ in a run's callback URL. A repeat changes nothing; a late one is `gone`. */
  callbacks: {
    answer(token: string, report: Report): Promise<void>;
    progress(token: string, progress: Progress): Promise<void>;
    log(token: string, text: string): Promise<void>;
  };

  hooks: {
    /** Starts a job, or pings a heartbeat. Answers with the run, which may be `skipped`; null for a ping that none awaited. */
    call(job: string, request: HookRequest): Promise<Pick<Run, "id" | "status" | "reason" | "flowId"> | null>;
  };

  approvals: {
    /** `signedInAs` says who is asking, as far as the server knows. */
    decide(runId: string, approved: boolean, decision: Decision, signedInAs: string): Promise<Run>;
  };

  queues: {
    list(): Promise<QueueView[]>;
    save(queue: Queue): Promise<QueueView>;
    remove(name: string): Promise<void>;
    setPaused(name: string, paused: boolean): Promise<QueueView>;
  };

  nodes: {
    list(): Promise<NodeView[]>;
    setDraining(name: string, draining: boolean): Promise<NodeView>;
    /** Forgets a node that is away. */
    remove(name: string): Promise<void>;
  };

  calendars: {
    list(): Calendar[];
    save(calendar: Calendar): Promise<void>;
    remove(name: string): Promise<void>;
  };

  vars: {
    list(): VariableView[];
    save(name: string, value: string): Promise<void>;
    remove(name: string): Promise<void>;
  };

  secrets: {
    list(): SecretView[];
    save(name: string, value: Secret): Promise<void>;
    remove(name: string): Promise<void>;
  };

  settings: {
    get(): Settings;
    change(change: SettingsChange): Promise<Settings>;
  };
}
