import {
  badCursor,
  type Job,
  type JobCounts,
  type JobQuery,
  JobState,
  type JobView,
  LIMITS,
  numberBefore,
  Refusal,
  readSource,
  splitPage,
  toInstant,
  writeSource,
} from "@belfry/model";
import { isNarrowed, type JobRow, type Store } from "@belfry/store";
import type { Engine, ExpectedRevision, StoredJob } from "../engine-api.ts";
import type { Step } from "../ledger.ts";
import { documentOf } from "../plans/plans.ts";
import { apply } from "./apply.ts";
import { deleteJobs } from "./delete-jobs.ts";
import { type Desk, noSuchJob, readJobFilter, refuseIfStale, requireJob } from "./desk.ts";
import { refuseIfWatched } from "./ownership.ts";
import { pauseJobs } from "./pause-jobs.ts";
import { prepareToSave, readable, saveJobs } from "./save-jobs.ts";
import { jobViews } from "./views.ts";

const JOBS_PER_READ = 1000;

function readCursor(cursor: string | undefined): { failing: boolean; name: string } {
  if (cursor === undefined) return { failing: true, name: "" };
  const [, group, name] = /^([fo])\.(.+)$/.exec(cursor) ?? [];
  if (name === undefined) throw badCursor(cursor);
  return { failing: group === "f", name };
}

export async function pageOfJobs(store: Store, { limit, cursor, ...query }: JobQuery) {
  const filter = readJobFilter(query);
  const found = await (isNarrowed(filter) ? store.aside : store).jobList.find(filter, readCursor(cursor), limit + 1);
  return splitPage(found, limit, (last) => `${last.state === "failing" ? "f" : "o"}.${last.name}`);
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

  function changeJob(name: string, work: (step: Step, job: JobRow) => Promise<unknown>): Promise<void> {
    return desk.change(async (step) => void (await work(step, await requireJob(step.tables, name))));
  }

  return {
    get,
    save,

    async list(query) {
      const { rows, cursor } = await pageOfJobs(store, query);
      return { items: await jobViews(desk, rows), cursor };
    },

    async tags() {
      const counts = new Map<string, number>();
      for (const { tags, count } of await store.aside.jobList.countByTags()) {
        for (const tag of new Set(tags.slice(1, -1).split("\n"))) counts.set(tag, (counts.get(tag) ?? 0) + count);
      }
      const all = [...counts].map(([tag, jobs]) => ({ tag, jobs }));
      return all.sort((a, b) => b.jobs - a.jobs || (a.tag < b.tag ? -1 : 1)).slice(0, LIMITS.pageSize);
    },

    async documents(which) {
      const rows: JobRow[] = await ("kind" in which
        ? store.jobs.ofSource(writeSource(which))
        : store.jobList.named(which));
      const documents = new Map<string, StoredJob>();
      for (let start = 0; start < rows.length; start += JOBS_PER_READ) {
        const some = new Map(rows.slice(start, start + JOBS_PER_READ).map((row) => [row.id, row.source]));
        for (const revision of await store.aside.revisions.current([...some.keys()])) {
          const job = readable(revision);
          if (job)
            documents.set(job.name, { job, source: desk.instance.current.sources.view(some.get(revision.jobId)) });
        }
      }
      return documents;
    },

    async sources(names) {
      const jobs = await store.jobList.named(names);
      return new Map(jobs.map(({ name, source }) => [name, source === null ? null : readSource(source)]));
    },

    async counts() {
      const counted = await store.aside.jobList.countByState();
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
        refuseIfWatched(desk, job);
        await deleteJobs(step, desk, [job], "The job was deleted.");
      }),

    async rename(name, newName) {
      await changeJob(name, async (step, job) => {
        if (newName === name) return;
        refuseIfWatched(desk, job);
        await desk.stager.bringUpToDate(step, [job]);
        step.touched.jobs.push(name);
        step.deeds.push({ kind: "job", action: "renamed", name, before: name, after: newName });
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
      await changeJob(name, (step, job) => pauseJobs(step, desk, [job], paused));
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
