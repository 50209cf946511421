import type { AuditAction, AuditKind, NodeState, RunStatus, Trigger, WaitKind } from "@belfry/model";
import type { AccessSchema } from "./access/index.ts";
import type { AlertSchema } from "./alerts/index.ts";

/** The one spelling of a boolean that every database binds and returns alike. */
export type Flag = 0 | 1;

/** Where a job stands in its schedules. All times in rows are epoch milliseconds. */
export interface Position {
  /** The first slot that has no verdict yet. */
  nextSlot: number | null;
  /** The latest slot that has one. */
  lastSlot: number | null;
  /** What a fixed delay counts from; null while a run is under way. */
  delayFrom: number | null;
  /** Keeps an interval going while the clock passes through time that it has already shown. */
  replaySlot: number | null;
  /** When the loop must next look at the job. */
  dueAt: number | null;
}

export interface JobRow extends Position {
  id: number;
  name: string;
  revision: number;
  enabled: Flag;
  paused: Flag;
  /** A deleted job keeps its row, so that it has its history back if it returns. */
  deleted: Flag;
  /** The latest firing with a failed run, until a later one succeeds. */
  failedFiring: number | null;
  problem: string | null;
  /** The file or module that owns it, as KIND:NAME. */
  source: string | null;
}

/** Copied from the document, so that jobs can be found without reading it. */
export interface JobIndex {
  searchText: string;
  /** Each on a line of its own, as are `calendars`. */
  tags: string;
  calendars: string;
  queue: string;
  hasSlots: Flag;
  atStartup: Flag;
  /** Its own rules for alerts, as JSON. */
  notify: string | null;
}

export interface RevisionRow {
  jobId: number;
  revision: number;
  document: string;
  savedAt: number;
  /** When the schedules last changed: the phase of an interval. */
  anchor: number;
}

/** What is known of a run when it is made. */
export interface NewRun {
  seq: number;
  id: string;
  /** The `seq` of the first run of the same slot or trigger. */
  firing: number;
  jobId: number;
  revision: number;
  /** Its matrix combination. */
  variant: string;
  trigger: Trigger;
  slot: number | null;
  dueAt: number;
  params: string | null;
  /** Its flow's id; null in the firing that began the flow. */
  flow: string | null;
  /** The firing that it tries to complete. */
  resumes: number | null;
  /** The job and the id of the run that it follows, with a space between. */
  follows: string | null;
  /** That run, as JSON. A copy, since it may be pruned first. */
  upstream: string | null;
  /** Set once another run of its firing has not succeeded: that run, as JSON. */
  firingFault: string | null;
  mode: "normal" | "debug" | "dry" | "dryDebug";
  queue: string;
  /** Runs in one line wait for the same queue, node and lane. */
  line: string;
  status: RunStatus;
  /** Waits for an earlier run of the same variant to end. */
  behind: Flag;
  /** Waits for this time: jitter, the delay before a retry, or the end of a wait. */
  wakeAt: number | null;
  node: string | null;
  attempts: number;
  startedAt: number | null;
}

export interface RunRow extends NewRun {
  /** Attempts that followed a crash, which `retry` does not count. */
  reruns: number;
  /** The start of a second or later attempt. */
  retriedAt: number | null;
  /** The attempts before the current one, as JSON. */
  earlierAttempts: string | null;
  /** What the action needs to find its leftovers after a crash. */
  trace: string | null;
  waitsFor: WaitKind | null;
  /** The latest attempt whose callback has come. */
  answeredAttempt: number | null;
  progress: string | null;
  /** What came for its wait before the wait had begun, as JSON. */
  inbox: string | null;
  cancelReason: string | null;
  finishedAt: number | null;
  reason: string | null;
  output: string | null;
  statusCode: number | null;
  exitCode: number | null;
  lastSlot: number | null;
  count: number;
}

export interface LinkRow {
  jobId: number;
  upstreamId: number;
}

/** How far a job with `join: all` has got in one flow. A broken join opens again if the flow is resumed. */
export interface JoinRow {
  flow: string;
  jobId: number;
  state: "open" | "fired" | "broken";
  updatedAt: number;
  arrivals: string;
}

export interface LogChunkRow {
  runSeq: number;
  firstLine: number;
  lastLine: number;
  /** What the chunk counts against the log's limit. */
  bytes: number;
  blocks: string;
}

export interface AttachmentRow {
  runSeq: number;
  name: string;
  contentType: string;
  bytes: number;
  attachedAt: number;
  base64: string;
}

export interface QueueRow {
  name: string;
  document: string;
  paused: Flag;
  /** The times of the starts that still count against its rate, as JSON. */
  recentStarts: string;
}

export interface EntryRow {
  kind: "instance" | "calendar" | "variable" | "secret" | "source" | "channel";
  name: string;
  value: string;
  updatedAt: number;
}

export interface NodeRow {
  name: string;
  /** The process that holds the name's lease; null while the node is away. */
  holder: string | null;
  state: NodeState;
  isPrimary: Flag;
  /** The queues that it serves, as JSON; null for all. */
  queues: string | null;
  /** Tells whether two nodes have the same secret key, and nothing of the key. */
  keyPrint: string;
  startedAt: number;
  /** By the database's clock. */
  seenAt: number;
  /** The runs that were taken from it, as JSON, so that it can end their processes when it returns. */
  leftovers: string;
}

export interface ChangeRow {
  node: string;
  place: number;
  seq: number;
  note: string;
}

export interface AuditRow {
  seq: number;
  at: number;
  actor: string;
  kind: AuditKind;
  action: AuditAction;
  name: string;
  runId: string | null;
  /** These two are JSON. */
  before: string | null;
  after: string | null;
}

/**
 * `failed`: the first failed run of a firing. `succeeded`: a run of a failing job, whose firing may yet fail.
 * `printed` and `overran` are written only where a rule asks for them. `missed` counts slots.
 */
export interface EventRow {
  seq: number;
  at: number;
  kind: "failed" | "succeeded" | "missed" | "printed" | "overran" | "nodeLost";
  jobId: number | null;
  runSeq: number | null;
  firing: number | null;
  count: number;
  node: string | null;
}

export interface Schema extends AccessSchema, AlertSchema {
  /** `earlyPing`: one that came just before its slot, as JSON. */
  jobs: JobRow &
    JobIndex & {
      prunedUntil: number | null;
      prunedSeq: number | null;
      prunedSuccessAt: number | null;
      earlyPing: string | null;
    };
  links: LinkRow;
  joins: JoinRow;
  revisions: RevisionRow;
  runs: RunRow;
  logChunks: LogChunkRow;
  attachments: AttachmentRow;
  queues: QueueRow;
  entries: EntryRow;
  audit: AuditRow;
  events: EventRow;
  nodes: NodeRow;
  changes: ChangeRow;
}
