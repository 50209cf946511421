import { invalidAt, LIMITS, Params, Progress, quote, Refusal, type RunServices, read } from "@belfry/model";
import { upstreamOf } from "../flows/upstream.ts";
import type { Step } from "../ledger.ts";
import { refuseBulkyParams } from "../plans/plan.ts";
import { type Desk, requireJob, requireRun } from "./desk.ts";
import { variantsFor } from "./run-desk.ts";

const FILE_NAME = /^(?!\.+$)[^\p{Cc}\p{Cs}/\\]{1,200}$/u;

export function runServices(desk: Desk): RunServices {
  const { ledger, plans, maskers, stager } = desk;

  /** Code may outlive its attempt by a moment, and must then change nothing. */
  async function requireRunning({ tables }: Step, id: string) {
    const run = await requireRun(tables, id);
    if (run.status !== "running") throw new Refusal("gone", `Run ${id} has ended.`);
    const plan = await plans.requireOfRun(tables, run);
    return { run, mask: (text: string) => maskers.of(plan, run).mask(text) };
  }

  return {
    async progress(id, given) {
      const { percent, message } = read(Progress, given);
      const write = async (step: Step) => {
        const { run, mask } = await requireRunning(step, id);
        await step.tables.waits.setProgress(run.seq, JSON.stringify({ percent, message: message && mask(message) }));
        step.touchRun(run.job, id);
      };
      await ledger.commit(write, { durable: false });
    },

    async attach(id, { name: givenName, contentType, content }) {
      if (!FILE_NAME.test(givenName)) {
        throw invalidAt("name", `${quote(givenName)} cannot name a file. Use 1 to 200 characters, without slashes.`);
      }
      const bytes = content.byteLength;
      if (bytes > LIMITS.attachmentBytes) {
        throw invalidAt("", `${quote(givenName)} has ${bytes} bytes; the most is ${LIMITS.attachmentBytes}.`);
      }
      const base64 = Buffer.from(content.buffer, content.byteOffset, bytes).toString("base64");
      await ledger.commit(async (step) => {
        const { run, mask } = await requireRunning(step, id);
        const name = mask(givenName);
        const others = (await step.tables.attachments.list(run.seq)).filter((file) => file.name !== name);
        if (others.length >= LIMITS.attachmentsPerRun) {
          throw invalidAt("", `A run keeps at most ${LIMITS.attachmentsPerRun} files. Put them in one archive.`);
        }
        await step.tables.attachments.put({ runSeq: run.seq, name, contentType, bytes, attachedAt: step.now, base64 });
        step.touchRun(run.job, id);
      });
    },

    async startJob(id, name, given) {
      const params = read(Params.optional(), given);
      const { runs, hold } = await desk.change(async (step) => {
        const { run } = await requireRunning(step, id);
        const job = await requireJob(step.tables, name);
        if (!job.enabled) throw new Refusal("conflict", `"${name}" is disabled.`);
        const plan = await plans.require(step.tables, job);
        const variants = variantsFor(plan, params);
        refuseBulkyParams(plan.job, params, variants.length);
        const hold = job.paused ? stager.holdOn(job) : undefined;
        // It begins a flow of its own: a join fires once in a flow, and code may start a job many times.
        const start = { trigger: "chain", slot: null, dueAt: step.now, waitsItsTurn: false } as const;
        const firing = { ...start, variants, params, hold, upstream: upstreamOf(run) };
        return { runs: (await stager.trigger(step, [{ job, plan, firing }])).map(({ row }) => row.id), hold };
      });
      if (runs.length > 0) return runs;
      throw new Refusal("conflict", `"${name}" was skipped. ${hold?.reason ?? "Too many of its runs are waiting."}`);
    },
  };
}
