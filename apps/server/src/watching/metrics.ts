import type { JobChoice } from "@belfry/engine";
import { NodeState, SECOND } from "@belfry/model";
import { version } from "../../../../package.json";
import type { ReadingEngine } from "../routes/conventions.ts";
import { asCounter, type Family, gauge, gaugeBy, histogram } from "./families.ts";
import { ailmentOf } from "./health.ts";
import type { RunTally } from "./run-tally.ts";

const MOST_QUEUES = 500;

export function runMetrics({ lateness, duration, outcomes }: RunTally): Family[] {
  return [
    histogram("belfry_run_lateness_seconds", "From when a run was due until its first attempt started.", lateness),
    histogram("belfry_run_duration_seconds", "From a run's start to its end, with retries and waits.", duration),
    asCounter(gaugeBy("status", "belfry_runs_total", "Runs that ended, and slots that were passed over.", outcomes)),
  ];
}

export function nodeMetrics(engine: ReadingEngine): Family[] {
  const { paused, stopping } = engine.status();
  const { user, system } = process.cpuUsage();
  const busySeconds = performance.eventLoopUtilization().active / SECOND;
  return [
    gaugeBy("version", "belfry_build_info", "Belfry's version.", [[version, 1]]),
    gauge("belfry_healthy", "1 while /api/health answers 200.", ailmentOf(engine) === null),
    gauge("belfry_loop_idle_seconds", "Since the scheduling loop last made a turn.", engine.loopIdleMs() / SECOND),
    gauge("belfry_paused", "1 during the global pause.", paused),
    gauge("belfry_stopping", "1 while this node waits for its last attempts.", stopping),
    gauge("belfry_primary", "1 on the primary node.", engine.isPrimary()),
    gauge("belfry_attempts_running", "Attempts under way on this node.", engine.running().length),
    asCounter(
      gauge("belfry_thread_busy_seconds_total", "Time that the thread which starts runs was busy.", busySeconds),
    ),
    asCounter(gauge("process_cpu_seconds_total", "User and system processor time.", (user + system) / 1e6)),
  ];
}

export async function clusterMetrics(engine: ReadingEngine): Promise<Family[]> {
  const states = engine.vitals.nodeStates();
  const nodes = NodeState.options.map((state) => [state, states.filter((it) => it === state).length] as const);
  const all = (await engine.vitals.queues()).sort((a, b) => b.queued - a.queued || b.running - a.running);
  const queues = all.slice(0, MOST_QUEUES);
  const ofQueues = (name: string, help: string, field: "queued" | "running" | "waiting" | "paused") =>
    gaugeBy(
      "queue",
      name,
      help,
      queues.map((queue) => [queue.name, queue[field]]),
    );
  return [
    gaugeBy("state", "belfry_nodes", "Nodes in each state.", nodes),
    ofQueues("belfry_queue_depth", "Runs that have yet to start, or to be retried.", "queued"),
    ofQueues("belfry_queue_running", "Runs under way.", "running"),
    ofQueues("belfry_queue_waiting", "Runs that wait for a callback, a ping or a decision.", "waiting"),
    ofQueues("belfry_queue_paused", "1 while the queue is paused.", "paused"),
    gauge("belfry_queues_omitted", "Queues that have no series. They are the emptiest.", all.length - queues.length),
  ];
}

export async function jobMetrics(engine: ReadingEngine, choice: JobChoice): Promise<Family[]> {
  const { states } = await engine.jobs.counts();
  const { jobs, omitted } = await engine.vitals.jobs(choice);
  // The label "job" is Prometheus's own, for the target.
  const ofJobs = (name: string, help: string, read: (job: (typeof jobs)[number]) => number) =>
    gaugeBy(
      "job_name",
      name,
      help,
      jobs.map((job) => [job.name, read(job)]),
    );
  return [
    gaugeBy("state", "belfry_jobs", "Jobs in each state.", Object.entries(states)),
    ofJobs(
      "belfry_job_last_success_timestamp_seconds",
      "When the job's last successful run ended; 0 if there was none.",
      (job) => (job.succeededAt ?? 0) / SECOND,
    ),
    ofJobs("belfry_job_failing", "1 from a failure until the next success.", (job) => job.failing),
    ofJobs("belfry_job_paused", "1 while the job is paused.", (job) => job.paused),
    gaugeBy("kind", "belfry_jobs_omitted", "Jobs past the limit, which have no series.", Object.entries(omitted)),
  ];
}

export function alertMetrics({ pending, failed }: { pending: number; failed: number }): Family[] {
  return [gaugeBy("state", "belfry_alert_deliveries", "Undelivered alerts.", Object.entries({ pending, failed }))];
}
