import { isDeepStrictEqual } from "node:util";
import {
  invalidAt,
  type JsonObject,
  numberBefore,
  quote,
  Refusal,
  type RunRequest,
  type StartedRuns,
  splitPage,
  toInstant,
} from "@belfry/model";
import type { JobRow, NewRun } from "@belfry/store";
import { credentialsUnder } from "@belfry/template";
import type { Actor, Engine } from "../engine-api.ts";
import type { Step } from "../ledger.ts";
import { type Plan, refuseBulkyParams, type ScheduledPlan, type Variant } from "../plans/plan.ts";
import { type Firing, isDry } from "../runs/intake.ts";
import { seqOf } from "../runs/run-ids.ts";
import { backfillFirings } from "./backfill.ts";
import { type Desk, requireJob, requireRun } from "./desk.ts";
import { findRuns, readRunFilter } from "./find-runs.ts";
import { searchLogs } from "./log-search.ts";
import { resumedFiring } from "./resume.ts";
import { runView } from "./views.ts";

/** A parameter that names a key of the matrix picks the combinations with that value. */
export function variantsFor({ variants, job }: Plan, params: JsonObject = {}): readonly Variant[] {
  let picked = variants;
  for (const [key, values] of Object.entries(job.matrix ?? {})) {
    if (!Object.hasOwn(params, key)) continue;
    picked = picked.filter((variant) => isDeepStrictEqual(variant.values[key], params[key]));
    if (picked.length > 0) continue;
    // An operator may be asking, and a rerun's value is not their own.
    const isDelicate = [params[key], ...values].some((value) => credentialsUnder(key, value).length > 0);
    throw invalidAt(
      `params.${key}`,
      isDelicate
        ? "This value is not in the job's matrix. Leave it out to run them all."
        : `${quote(params[key])} is not in the job's matrix. Use one of: ${values.map(quote).join(", ")}.`,
    );
  }
  return picked;
}

function refuseUndeclared(actor: Actor, { job }: Plan, params: JsonObject = {}): void {
  const declared = Object.keys({ ...job.params, ...job.matrix });
  const undeclared = Object.keys(params).find((name) => !declared.includes(name));
  if (undeclared === undefined || !actor.declaredParamsOnly) return;
  const allowed = declared.length > 0 ? `only these: ${declared.join(", ")}` : "none, since it declares none";
  throw new Refusal(
    "forbidden",
    `params: "${job.name}" does not declare ${quote(undeclared)}. Your role may set ${allowed}.`,
  );
}

function modeOf({ dryRun, debug }: RunRequest): NewRun["mode"] {
  if (dryRun) return debug ? "dryDebug" : "dry";
  return debug ? "debug" : "normal";
}

export function runDesk(desk: Desk): Engine["runs"] {
  const { store, logs } = desk;

  function fire(name: string, firingsOf: (step: Step, job: JobRow, plan: ScheduledPlan) => Promise<Firing[]>) {
    if (desk.isStopping()) throw new Refusal("unavailable", "Belfry is stopping. Try again once it has started.");
    return desk.change(async (step): Promise<StartedRuns> => {
      const job = await requireJob(step.tables, name);
      const plan = await desk.plans.require(step.tables, job);
      const firings = await firingsOf(step, job, plan);
      refuseBulkyParams(
        plan.job,
        firings[0]?.params,
        firings.reduce((runs, { variants }) => runs + variants.length, 0),
      );
      const runs = (
        await desk.stager.trigger(
          step,
          firings.map((firing) => ({ job, plan, firing })),
        )
      ).map(({ row }) => row.id);
      if (runs[0] === undefined) {
        throw new Refusal(
          "conflict",
          'Every slot in the range has succeeded or is under way. Set "repeat" to run finished ones again.',
        );
      }
      const first = runView(desk, await requireRun(step.tables, runs[0]));
      const { trigger, slot, dryRun } = first;
      const params = desk.instance.current.masker.maskJson(firings[0]?.params ?? {});
      const after = { trigger, slot, dryRun, params, runs: runs.length };
      step.deeds.push({ kind: "run", action: "started", name, runId: first.id, after });
      return { ...first, runs };
    });
  }

  return {
    async list({ limit, ...query }) {
      const [filter, before] = [await readRunFilter(store, query), numberBefore(query.cursor)];
      const found = await findRuns(store, (history, ...asked) => history.find(...asked), filter, before, limit + 1);
      const page = splitPage(found, limit, (last) => `${last.seq}`);
      return { items: page.rows.map((row) => runView(desk, row)), cursor: page.cursor };
    },

    get: async (id) => runView(desk, await requireRun(store, id)),

    start: async (name, request) =>
      fire(name, async ({ now }, _job, plan) => {
        const { params } = request;
        refuseUndeclared(desk.actor, plan, params);
        const variants = variantsFor(plan, params);
        return [
          { trigger: "manual", slot: null, dueAt: now, waitsItsTurn: false, variants, params, mode: modeOf(request) },
        ];
      }),

    backfill: async (name, request) =>
      fire(name, async (step, job, plan) => {
        refuseUndeclared(desk.actor, plan, request.params);
        // A slot that is due, or waiting out its jitter, must be on record before the range is looked at.
        await desk.stager.bringUpToDate(step, [job]);
        return backfillFirings(step, job, plan, variantsFor(plan, request.params), request);
      }),

    async rerun(id, { debug } = {}) {
      const run = await requireRun(store, id);
      if (run.finishedAt === null) throw new Refusal("conflict", `Run ${id} has not ended yet.`);
      if (run.count > 1) throw new Refusal("conflict", `Run ${id} stands for ${run.count} slots. Backfill them.`);
      return fire(run.job, async ({ now }, _job, plan) => {
        const params = JSON.parse(run.params ?? "null") ?? undefined;
        const upstream = JSON.parse(run.upstream ?? "null") ?? undefined;
        // From the variant, since a run that never started has no node. A matrix's key holds "@" only within brackets.
        const onlyOn = /@([^@\]]+)$/.exec(run.variant)?.[1];
        const mode = debug ? modeOf({ debug, dryRun: isDry(run) }) : run.mode;
        const start = { trigger: "manual", slot: run.slot, dueAt: now, waitsItsTurn: true, mode } as const;
        return [{ ...start, variants: variantsFor(plan, params), params, upstream, onlyOn }];
      });
    },

    async resume(id) {
      const { job } = await requireRun(store, id);
      return fire(job, async (step, _job, plan) => [
        await resumedFiring(step, await requireRun(step.tables, id), plan, desk.instance.current.roster),
      ]);
    },

    cancel: (id) =>
      desk.change(async (step) => {
        const run = await requireRun(step.tables, id);
        if (run.finishedAt !== null && run.status !== "cancelled") {
          throw new Refusal("conflict", `Run ${id} has already ended, as ${run.status}.`);
        }
        await desk.canceller.cancel(step, [run], "It was cancelled by hand.");
        if (run.finishedAt === null) step.deeds.push({ kind: "run", action: "cancelled", name: run.job, runId: id });
        return runView(desk, await requireRun(step.tables, id));
      }),

    async readLog(id, after) {
      const run = await requireRun(store, id);
      return logs.read(run.seq, after, run.finishedAt !== null);
    },

    async readLogTail(id, after) {
      const run = await requireRun(store, id);
      return logs.readTail(run.seq, after, run.finishedAt !== null);
    },

    searchLogs: (query) => searchLogs(desk, query),

    async attachments(id) {
      const files = await store.attachments.list((await requireRun(store, id)).seq);
      return files.map((file) => ({ ...file, attachedAt: toInstant(file.attachedAt) }));
    },

    async attachment(id, name) {
      const file = await store.attachments.get((await requireRun(store, id)).seq, name);
      if (!file) throw new Refusal("notFound", `Run ${id} has no file named ${quote(name)}.`);
      return { name, contentType: file.contentType, content: Buffer.from(file.base64, "base64") };
    },

    onLog: (id, listener) => logs.listen(seqOf(id) ?? 0, listener),
  };
}
