import { DEFAULT_QUEUE, type JsonObject, Refusal, type Trigger, type Upstream } from "@belfry/model";
import type { BusyRun, JobRow, NewRun, OpenStretch, Stretch } from "@belfry/store";
import type { Roster } from "../cluster/roster.ts";
import { SKIPPED_SIBLING } from "../flows/upstream.ts";
import type { Step } from "../ledger.ts";
import { type Plan, type Variant, writeLine } from "../plans/plan.ts";
import type { Passed, StretchVerdict } from "../slots/verdicts.ts";
import { isReplaceable, ruleOnOverlap } from "./overlap.ts";
import type { RunIds } from "./run-ids.ts";

/** One slot or one trigger of a job. */
export interface Firing {
  trigger: Trigger;
  slot: number | null;
  dueAt: number;
  waitsItsTurn: boolean;
  variants: readonly Variant[];
  params?: JsonObject;
  mode?: NewRun["mode"];
  /** For a firing that goes on with a flow: its id, and the run that it follows. */
  flow?: string;
  upstream?: Upstream;
  resumes?: number;
  /** For `node: all`: not every node, but this one. */
  onlyOn?: string;
  /** Leaves out the runs, by their variant, that are not wanted. */
  isDone?(variant: string): boolean;
  /** Set when the firing is only to be recorded. */
  hold?: Passed;
}

export type FiringFacts = Pick<Firing, "trigger" | "slot" | "dueAt" | "mode" | "flow" | "upstream" | "resumes">;

/** A run that is about to be written. */
export interface Draft {
  row: NewRun;
  job: JobRow;
  plan: Plan;
  /** `any`, `primary` or a name. */
  node: string;
}

export const variantOn = (key: string, node: string) => `${key}@${node}`;

export const isDry = ({ mode }: Pick<NewRun, "mode">) => mode === "dry" || mode === "dryDebug";

/** Collects the records of many firings under the overlap rules, and writes them in one batch. */
export class Intake {
  readonly drafts: Draft[] = [];
  /** Unfinished runs that `overlap: replace` has condemned. */
  readonly replaced = new Set<number>();
  private readonly stretches: { row: Stretch; job: JobRow }[] = [];
  /** Every new record in the order of its making, with the first record of its firing. */
  private readonly order: { row: NewRun; first: NewRun }[] = [];
  private readonly busy = new Map<number, Map<string, BusyRun[]>>();

  private constructor(
    private readonly step: Step,
    private readonly roster: Roster,
  ) {}

  static async open(step: Step, roster: Roster, jobs: readonly JobRow[]): Promise<Intake> {
    const intake = new Intake(step, roster);
    if (jobs.length === 0) return intake;
    for (const run of await step.tables.runs.busy(jobs.map((job) => job.id)))
      intake.busyWith(run.jobId, run.variant).push(run);
    return intake;
  }

  isBusy(job: JobRow): boolean {
    return [...(this.busy.get(job.id)?.values() ?? [])].some((runs) => runs.length > 0);
  }

  /** Makes a run for each variant and, with `node: all`, for each node that is up. */
  fire(job: JobRow, plan: Plan, firing: Firing): void {
    const { queue, node: wanted } = plan.job;
    const everyNode = wanted !== "all" ? [] : firing.onlyOn ? [firing.onlyOn] : this.roster.allServing(queue);
    const [firstRecord, firstDraft] = [this.order.length, this.drafts.length];
    // With no node for its queue, one run waits for the first that comes, so the slot is not lost.
    for (const node of everyNode.length > 0 ? everyNode : [wanted]) {
      for (const variant of firing.variants) {
        const row = this.newRow(job, plan, firing, variant);
        if (node !== wanted) {
          row.variant = variantOn(row.variant, node);
          row.line = writeLine({ queue, node, lane: plan.lane });
        }
        if (firing.isDone?.(row.variant)) continue;
        this.order.push({ row, first: row });
        this.admit({ row, job, plan, node }, firing);
      }
    }

    if (this.order.length - firstRecord === 1) return;
    const records = this.order.slice(firstRecord);
    const isPartlySkipped = this.drafts.length - firstDraft < records.length;
    // A skipped slot may be merged into an earlier stretch, so it belongs to no firing.
    const members = records.filter(({ row }) => row.status === "queued" || firing.trigger !== "schedule");
    for (const member of members) {
      member.first = members[0]?.row ?? member.row;
      if (isPartlySkipped) member.row.firingFault = SKIPPED_SIBLING;
    }
  }

  private admit(draft: Draft, firing: Firing): void {
    const { row, job, plan, node } = draft;
    const busy = isDry(row) ? [] : this.busyWith(job.id, row.variant);
    // Slots for a node that is away must not pile up, whatever the job allows.
    const isAway =
      busy.length > 0 && plan.job.overlap === "allow" && this.roster.awaited(row.queue, node) !== undefined;
    const ruling = firing.hold
      ? { skip: firing.hold.reason }
      : ruleOnOverlap(isAway ? "queue" : plan.job.overlap, firing, busy);

    if (typeof ruling === "object") {
      this.passOver(job, row, {
        status: "skipped",
        reason: ruling.skip,
        lastSlot: row.trigger === "schedule" ? row.slot : null,
        count: 1,
      });
      return;
    }
    if (ruling === "refuse") {
      const busyRunId = busy[0]?.id;
      const remedy = 'Wait for it, cancel it, or set "overlap" to queue, replace or allow.';
      throw new Refusal("conflict", `"${job.name}" is still busy with run ${busyRunId}. ${remedy}`, { busyRunId });
    }
    if (ruling === "replace")
      for (const run of busy) if (run.id !== "" && isReplaceable(plan.job, run)) this.replaced.add(run.seq);
    if (ruling !== "start") row.behind = 1;
    busy.push(row);
    this.drafts.push(draft);
  }

  /** Records slots that none of the job's variants will run. */
  record(job: JobRow, queue: string, { slot, ...verdict }: StretchVerdict): void {
    const row = blankRow(job, { trigger: "schedule", slot, dueAt: slot }, queue);
    this.order.push({ row, first: row });
    this.passOver(job, row, verdict);
  }

  /** Records a start of which no run can be made. */
  recordDropped(job: JobRow, firing: FiringFacts, { status, reason }: Pick<Stretch, "status" | "reason">): void {
    const row = blankRow(job, firing, DEFAULT_QUEUE);
    this.order.push({ row, first: row });
    this.passOver(job, row, { status, reason, lastSlot: null, count: 1 });
  }

  /**
   * Call it before the jobs are advanced: a stretch goes on only from its job's latest slot.
   * Answers with the drafts that were made, which leaves out those whose slot already had a verdict.
   */
  async write(ids: RunIds): Promise<Draft[]> {
    if (this.order.length === 0) return [];
    const { runs } = this.step.tables;
    const seqs = await runs.reserveSeqs(this.order.length);
    for (const [index, { row, first }] of this.order.entries()) {
      row.seq = seqs[index] as number;
      row.id = ids.of(row.seq);
      row.firing = first.seq;
    }
    await this.writeStretches();

    const turnedAway = new Set(await runs.create(this.drafts.map((draft) => draft.row)));
    for (const row of turnedAway) {
      const busy = this.busyWith(row.jobId, row.variant);
      busy.splice(busy.indexOf(row), 1);
      await runs.releaseNext(row.jobId, row.variant);
    }
    const made = turnedAway.size === 0 ? this.drafts : this.drafts.filter((draft) => !turnedAway.has(draft.row));
    for (const { row, job } of made) this.step.touchRun(job.name, row.id);
    return made;
  }

  private async writeStretches(): Promise<void> {
    if (this.stretches.length === 0) return;
    const { runs } = this.step.tables;
    const keyOf = (run: Omit<OpenStretch, "count">) =>
      `${run.jobId} ${run.revision} ${run.status} ${run.variant} ${run.reason}`;
    const open = new Map(
      (await runs.openStretches(this.stretches.map(({ job }) => job.id))).map((it) => [keyOf(it), it]),
    );
    const firstSlots = new Map(this.order.toReversed().map(({ row }) => [row.jobId, row.slot]));

    const fresh: Stretch[] = [];
    const extended: Parameters<typeof runs.extendStretches>[0] = [];
    for (const { row, job } of this.stretches) {
      const followsOn =
        row.lastSlot !== null &&
        row.slot !== null &&
        row.slot === firstSlots.get(job.id) &&
        row.slot > (job.lastSlot ?? row.slot);
      const earlier = followsOn ? open.get(keyOf(row)) : undefined;
      if (earlier)
        extended.push({
          seq: earlier.seq,
          lastSlot: row.lastSlot,
          count: earlier.count + row.count,
          finishedAt: row.finishedAt,
        });
      else fresh.push(row);
      if (row.status === "missed") {
        this.step.events.push({ kind: "missed", jobId: job.id, runSeq: (earlier ?? row).seq, count: row.count });
      }
      this.step.verdicts.push({ status: row.status, count: row.count, durationMs: null });
      this.step.touchRun(job.name, (earlier ?? row).id);
    }
    await runs.extendStretches(extended);
    await runs.recordStretches(fresh);
  }

  private passOver(job: JobRow, row: NewRun, verdict: Pick<Stretch, "status" | "reason" | "lastSlot" | "count">): void {
    const { status, reason, lastSlot, count } = verdict;
    const stretch = Object.assign(row, { status, wakeAt: null, reason, lastSlot, count, finishedAt: this.step.now });
    this.stretches.push({ row: stretch, job });
  }

  private newRow(job: JobRow, plan: Plan, firing: Firing, variant: Variant): NewRun {
    const row = blankRow(job, firing, plan.job.queue);
    row.variant = variant.key;
    row.line = plan.line;
    if (firing.dueAt > this.step.now) row.wakeAt = firing.dueAt;
    if (plan.job.params || firing.params || variant.key !== "") {
      row.params = JSON.stringify({ ...plan.job.params, ...firing.params, ...variant.values });
    }
    return row;
  }

  private busyWith(jobId: number, variant: string): BusyRun[] {
    const variants = this.busy.get(jobId) ?? new Map<string, BusyRun[]>();
    const runs = variants.get(variant) ?? [];
    this.busy.set(jobId, variants.set(variant, runs));
    return runs;
  }
}

function blankRow(job: JobRow, firing: FiringFacts, queue: string): NewRun {
  return {
    seq: 0,
    id: "",
    firing: 0,
    jobId: job.id,
    revision: job.revision,
    variant: "",
    trigger: firing.trigger,
    slot: firing.slot,
    dueAt: firing.dueAt,
    params: null,
    flow: firing.flow ?? null,
    follows: firing.upstream ? `${firing.upstream.job} ${firing.upstream.id}` : null,
    upstream: firing.upstream ? JSON.stringify(firing.upstream) : null,
    resumes: firing.resumes ?? null,
    firingFault: null,
    mode: firing.mode ?? "normal",
    queue,
    line: "",
    status: "queued",
    behind: 0,
    wakeAt: null,
    node: null,
    attempts: 0,
    startedAt: null,
  };
}
