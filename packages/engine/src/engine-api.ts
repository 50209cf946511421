import type {
  Applied,
  AttachedFile,
  Attachment,
  AuditEntry,
  AuditQuery,
  BackfillRequest,
  BulkResult,
  Bundle,
  Calendar,
  Channel,
  Clock,
  Decision,
  FlowSummary,
  Job,
  JobCounts,
  JobQuery,
  JobSelection,
  JobSource,
  JobView,
  Json,
  JsonObject,
  Lane,
  Load,
  LoadQuery,
  LogMatch,
  LogPage,
  LogQuery,
  NodeState,
  NodeView,
  Page,
  PageQuery,
  Performer,
  Planned,
  Preview,
  PreviewRequest,
  Progress,
  Queue,
  QueueView,
  Revision,
  Run,
  RunQuery,
  RunRequest,
  RunSelection,
  RunStatus,
  SavedJob,
  Secret,
  SecretView,
  Settings,
  SettingsChange,
  Source,
  StartedRuns,
  Status,
  TagCount,
  TimelineQuery,
  VariableView,
  WatchedSource,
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
  /** Called once, when the first herd of a node that has done little is this far ahead. */
  onFirstHerdAhead?(inMs: number): void;
  /** Hears of what this node starts and decides, dry runs aside. It is called for every run, so it must be quick. */
  observer?: { started(lateMs: number): void; decided(verdict: Verdict): void };
}

/** How a run ended, or how `count` slots were passed over. */
export interface Verdict {
  status: RunStatus;
  count: number;
  durationMs: number | null;
}

export interface Actor {
  /** As the audit names it. */
  name: string;
  /** May give a run only the parameters that its job declares. */
  declaredParamsOnly?: boolean;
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

export interface ApplyOptions {
  /** Becomes the owner of the bundle's jobs. */
  source?: Source;
  /** Deletes the source's jobs that the bundle lacks. */
  prune?: boolean;
  /** Pauses the bundle's jobs before their first slot. */
  paused?: boolean;
  /** Stored with the bundle. */
  secrets?: ReadonlyMap<string, Secret>;
}

export interface StoredJob {
  job: SavedJob;
  source: JobSource | null;
}

/** Among the enabled jobs. With `tags`, only those that have one of them. */
export interface JobChoice {
  tags: readonly string[];
  limit: number;
}

export interface StartOptions {
  /** Stands in for the setting publicUrl while that is empty. */
  ownUrl: string;
  /** May change jobs before anything has fired, start-up schedules included. */
  beforeFirstSlot?(): Promise<void>;
}

/** Every method refuses bad input with a `Refusal`, and then changes nothing. */
export interface Engine {
  /** Settles what a crash left, fires the start-up schedules and starts the loop. */
  start(options?: StartOptions): Promise<void>;
  /** Starts nothing more, and waits up to `shutdownGrace` for running attempts. */
  stop(): Promise<void>;
  /** Ends the attempts that `stop` is waiting for, as interrupted. */
  interrupt(): void;
  running(): { id: string; job: string }[];
  /** Takes in what other nodes have changed, so that the methods which answer from memory are up to date. */
  refresh(): Promise<void>;
  /** The same engine, with what it changes recorded as this actor's doing. */
  as(actor: Actor): Engine;
  status(): Status;
  isPrimary(): boolean;
  /** How long ago the loop last made a turn. A healthy one turns at least once a second, also when idle or paused. */
  loopIdleMs(): number;
  /** Hides every stored secret in a text. */
  mask(text: string): string;
  onChange(listener: (touched: Touched) => void): () => void;

  apply(bundle: Bundle, options?: ApplyOptions): Promise<Applied>;
  /** What `apply` would answer, and what it would do to each job. Nothing is changed. */
  rehearse(bundle: Bundle, options?: ApplyOptions): Promise<Planned>;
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
    /** The most used first. */
    tags(): Promise<TagCount[]>;
    /** For those of the jobs that exist. null: it was made by hand. */
    sources(names: readonly string[]): Promise<Map<string, Source | null>>;
    /** Of those of the named jobs that exist, or of a source's jobs. */
    documents(which: readonly string[] | Source): Promise<Map<string, StoredJob>>;
    get(name: string): Promise<JobView>;
    save(job: Job, expected?: ExpectedRevision): Promise<{ job: JobView; created: boolean }>;
    remove(name: string, expected?: ExpectedRevision): Promise<void>;
    rename(name: string, newName: string): Promise<JobView>;
    setPaused(name: string, paused: boolean): Promise<JobView>;
    revisions(name: string, query: PageQuery): Promise<Page<Revision>>;
    rollBack(name: string, revision: number, expected?: ExpectedRevision): Promise<JobView>;
  };

  /** What one job or run refuses does not hold up the others. */
  bulk: {
    setPaused(jobs: JobSelection, paused: boolean): Promise<BulkResult>;
    start(jobs: JobSelection): Promise<BulkResult>;
    remove(jobs: JobSelection): Promise<BulkResult>;
    cancel(runs: RunSelection): Promise<BulkResult>;
    rerun(runs: RunSelection): Promise<BulkResult>;
  };

  /** The files and modules that nodes reload on change. While one is watched, nothing else may change its jobs. */
  sources: {
    /** Of all nodes. */
    list(): WatchedSource[];
    /** Why a node that is present cannot use the source, or how the nodes' versions differ. */
    troubleOf(source: Source): Record<"problem" | "difference", string | undefined>;
    /**
     * This node has read a good version: the source's jobs become exactly the bundle's. But an unchanged `digest`
     * takes nothing back from another node's later version.
     */
    load(
      source: Source,
      bundle: Bundle,
      found?: Partial<Pick<WatchedSource, "notes" | "methods" | "digest">> & Pick<ApplyOptions, "secrets">,
    ): Promise<Applied>;
    /** This node cannot use the present version. The jobs stay as they are. */
    fail(source: Source, problem: string): Promise<void>;
    /** This node watches it no longer. With `deleteJobs`, its jobs go too, unless another node still has it. */
    release(source: Source, options?: { deleteJobs: boolean }): Promise<void>;
  };

  timeline: {
    /** In the order of the list of jobs. */
    lanes(query: TimelineQuery): Promise<Page<Lane>>;
    load(query: LoadQuery): Promise<Load>;
  };

  runs: {
    list(query: RunQuery): Promise<Page<Run>>;
    get(id: string): Promise<Run>;
    start(job: string, request: RunRequest): Promise<StartedRuns>;
    backfill(job: string, request: BackfillRequest): Promise<StartedRuns>;
    /** Starts the run's job again, as it is now, with that run's slot, parameters and upstream. It waits its turn. */
    rerun(id: string, request?: Pick<RunRequest, "debug">): Promise<StartedRuns>;
    /** Goes on with a flow from a run that did not succeed. */
    resume(id: string): Promise<StartedRuns>;
    cancel(id: string): Promise<Run>;
    /** The lines after line `after`, a few hundred kilobytes at a time. */
    readLog(id: string, after: number): Promise<LogPage>;
    /** Like `readLog`, but only the last few kilobytes of what is new. */
    readLogTail(id: string, after: number): Promise<LogPage>;
    /** Newest run first. It answers after a short while with what it has, and a cursor from which to search on. */
    searchLogs(query: LogQuery): Promise<Page<LogMatch>>;
    attachments(id: string): Promise<Attachment[]>;
    attachment(id: string, name: string): Promise<AttachedFile>;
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
    decide(runId: string, approved: boolean, decision: Decision): Promise<Run>;
  };

  audit: {
    /** Newest first. */
    list(query: AuditQuery): Promise<Page<AuditEntry>>;
  };

  vitals: {
    /** Within the limit, failing jobs come first, then those with a `notify` of their own, then the oldest. */
    jobs(choice: JobChoice): Promise<{
      jobs: { name: string; failing: 0 | 1; paused: 0 | 1; succeededAt: number | null }[];
      omitted: { failing: number; other: number };
    }>;
    queues(): Promise<{ name: string; paused: boolean; queued: number; running: number; waiting: number }[]>;
    nodeStates(): NodeState[];
    /** Writes something small, and raises the alarm if that fails. */
    testStore(): Promise<void>;
    pingUrl(): Secret | null;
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

  channels: {
    /** Their credentials are the names of secrets. */
    list(): Channel[];
    get(name: string): Channel;
    /** With its credentials in clear, for sending. */
    open(name: string): Channel;
    save(channel: Channel): Promise<Channel>;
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
