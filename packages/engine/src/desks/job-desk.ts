import { type Job, type JobCounts, JobState, type JobView, Refusal, toInstant } from "@belfry/model";
import type { JobRow } from "@belfry/store";
import type { Engine, ExpectedRevision } from "../engine-api.ts";
import type { Step } from "../ledger.ts";
import { documentOf } from "../plans/plans.ts";
import { apply } from "./apply.ts";
import {
  badCursor,
  type Desk,
  listNames,
  noSuchJob,
  numberBefore,
  refuseIfStale,
  requireJob,
  splitPage,
} from "./desk.ts";
import { prepareToSave, saveJobs } from "./save-jobs.ts";
import { jobViews } from "./views.ts";

function readCursor(cursor: string | undefined): { failing: boolean; name: string } {
  if (cursor === undefined) return { failing: true, name: "" };
  const [, group, name] = /^([fo])\.(.+)$/.exec(cursor) ?? [];
  if (name === undefined) throw badCursor(cursor);
  return { failing: group === "f", name };
}

export function jobDesk(desk: Desk): Engine["jobs"] {
  const { store } = desk;

  async function get(name: string): Promise<JobView> {
    const row = await store.jobList.get(name);
    const [view] = row ? await jobViews(desk, [row]) : [];
    if (!view) throw await noSuchJob(store, name);
    return view;
  }

  async function save(job: Job, expected?: ExpectedRevision) {
    const before = async ({ tables }: Step) =>
      refuseIfStale(job.name, (await tables.jobs.byNames([job.name]))[0], expected);
    const { created } = await apply(desk, { jobs: [job] }, { pathOf: () => "", before });
    return { job: await get(job.name), created: created.length > 0 };
  }

  /** Changes a job once its slots up to this moment have their verdicts. */
  function changeJob(
    name: string,
    work: (step: Step, job: JobRow) => Promise<void>,
    isAboutPause = false,
  ): Promise<void> {
    return desk.change(async (step) => {
      const job = await requireJob(step.tables, name);
      // A slot that is waiting out its jitter runs only if the job is never paused meanwhile.
      await desk.stager.bringUpToDate(step, [job], { ignoreJitter: !isAboutPause || job.paused === 1 });
      step.touched.jobs.push(name);
      await work(step, job);
    });
  }

  return {
    get,
    save,

    async list({ q = "", tag, state, limit, cursor }) {
      const words = q.toLowerCase().split(/\s+/).filter(Boolean);
      const found = await store.jobList.find({ words, tag, state }, readCursor(cursor), limit + 1);
      const page = splitPage(found, limit, (last) => `${last.state === "failing" ? "f" : "o"}.${last.name}`);
      return { items: await jobViews(desk, page.rows), cursor: page.cursor };
    },

    async counts() {
      const counted = await store.jobList.countByState();
      const states = Object.fromEntries(JobState.options.map((state) => [state, 0])) as JobCounts["states"];
      for (const { state, count } of counted) states[state] = count;
      return { total: counted.reduce((total, { count }) => total + count, 0), states };
    },

    async upcoming(limit) {
      const { jobs, total } = await store.jobList.upcoming(limit);
      return { jobs: await jobViews(desk, jobs), total };
    },

    remove: (name, expected) =>
      changeJob(name, async (step, job) => {
        refuseIfStale(name, job, expected);
        const followers = (await step.tables.flows.linksFrom([job.id])).map((link) => ({ name: link.job }));
        if (followers.length > 0) {
          throw new Refusal(
            "conflict",
            `"${name}" is followed by ${listNames(followers)}. Take it out of their "after" first.`,
          );
        }
        await step.tables.flows.replaceLinks([job.id], []);
        await step.tables.jobs.markDeleted(job.id);
        const waiting = (await step.tables.runs.unfinished(job.id)).filter((run) => run.status !== "running");
        await desk.canceller.cancel(step, waiting, "The job was deleted.");
      }),

    async rename(name, newName) {
      await changeJob(name, async (step, job) => {
        if (newName === name) return;
        const [holder] = await step.tables.jobs.byNames([newName]);
        if (holder && !holder.deleted)
          throw new Refusal("conflict", `A job named "${newName}" already exists. Choose another name.`);
        // No job can be given a name with a tilde, so the deleted job's history stays apart under it.
        if (holder) await step.tables.jobs.rename(holder.id, `${newName}~${holder.id}`);
        const followers = await step.tables.jobs.lock(
          (await step.tables.flows.linksFrom([job.id])).map((link) => link.jobId),
        );
        const checked = [];
        for (const row of [job, ...followers]) {
          const { job: document } = await desk.plans.require(step.tables, row);
          const texts = JSON.stringify([document.action, document.after.map((after) => after.if)]);
          if (
            row !== job &&
            /upstream\.(job|all)/.test(texts) &&
            new RegExp(`["'.]${name.replaceAll(".", "\\.")}(?![\\w-])`).test(texts)
          ) {
            throw new Refusal(
              "conflict",
              `"${row.name}" names "${name}" in a condition or a template. Take the name out there first.`,
            );
          }
          const after = document.after.map((after) => (after.job === name ? { ...after, job: newName } : after));
          checked.push(prepareToSave({ ...document, name: row === job ? newName : row.name, after }, desk));
        }
        await step.tables.jobs.rename(job.id, newName);
        await saveJobs(step, desk, checked, { snapshot: desk.instance.current, timetables: desk.plans.timetables });
      });
      return get(newName);
    },

    async setPaused(name, paused) {
      await changeJob(name, (step, job) => step.tables.jobs.setPaused(job.id, paused ? 1 : 0), true);
      return get(name);
    },

    async revisions(name, { limit, cursor }) {
      const job = await requireJob(store, name);
      const found = await store.revisions.before(job.id, numberBefore(cursor), limit + 1);
      const page = splitPage(found, limit, (last) => `${last.revision}`);
      const items = page.rows.map((row) => ({
        revision: row.revision,
        savedAt: toInstant(row.savedAt),
        job: documentOf(row),
      }));
      return { items, cursor: page.cursor };
    },

    async rollBack(name, revision, expected) {
      const job = await requireJob(store, name);
      const row = await store.revisions.get(job.id, revision);
      if (!row)
        throw new Refusal("notFound", `"${name}" has no revision ${revision}; they run from 1 to ${job.revision}.`);
      return (await save({ ...documentOf(row), name }, expected ?? job.revision)).job;
    },
  };
}
