import { dirname } from "node:path";
import type { Engine, StoredJob } from "@belfry/engine";
import type { Applied, ImportRequest, ImportResult, Job, Note, Source } from "@belfry/model";
import { type Admitted, admit } from "./admit.ts";
import { underEarlierNames } from "./earlier-names.ts";
import { onlyChosen, withJobs } from "./narrow.ts";
import type { Reader } from "./reader.ts";
import { storeTheFit } from "./store-the-fit.ts";
import { jobsOf, timingOf, workOf } from "./stored-jobs.ts";

const NAMELESS = "pasted text";

function sourceOf({ filename, files }: ImportRequest): Source {
  const first = files?.[0]?.filename;
  const folder = first && files.length > 1 ? dirname(first) : first;
  return { kind: "import", name: filename ?? (folder && folder !== "." ? folder : NAMELESS) };
}

/** Answers `POST /api/import`. */
export async function importRequest(engine: Engine, reader: Reader, request: ImportRequest): Promise<ImportResult> {
  const { text = "", filename, files = [{ text, filename }], only, paused } = request;
  const status = engine.status();
  const timezone = request.timezone ?? status.timezone;
  const now = Date.parse(status.now);
  const source = sourceOf(request);
  // Texts without a name may be different files, so there a job's name alone proves nothing.
  const own = source.name === NAMELESS ? new Map<string, Job>() : await jobsOf(engine, source);
  const isOwn = (stored: Source | null | undefined) => stored?.kind === "import" && stored.name === source.name;
  const isSameJob = ({ job: stored, source }: StoredJob, job: Job) =>
    workOf(stored) === workOf(job) && (isOwn(source) || timingOf(stored) === timingOf(job));

  const admitted = await admit(engine, reader, { files, from: request.from, timezone, now, own, isSameJob });
  const whole = underEarlierNames(admitted, own);
  const chosen = only ? onlyChosen(whole, only) : whole;
  // A foreign file's job that is here already, from elsewhere, may have been edited since.
  const owners = await engine.jobs.sources(whole.from === "belfry" ? [] : [...whole.adopted]);
  const isHere = ({ name }: Job) => owners.has(name) && !isOwn(owners.get(name));
  const here = chosen.bundle.jobs.filter(isHere);
  const others = chosen.bundle.jobs.filter((job) => !isHere(job));

  const jobs = chosen.bundle.jobs.map(({ name, schedules, timezone }) => ({ name, schedules, timezone }));
  const calendars = [...engine.calendars.list(), ...(chosen.bundle.calendars ?? [])];
  // The reader works on this while the engine stores.
  const outlook = reader.upcoming({ jobs, calendars, now });
  const storing = storeTheFit(here.length > 0 ? withJobs(chosen, others) : chosen, {
    reader,
    file: { text: files[0]?.text ?? "", whole },
    async store({ bundle, secrets }): Promise<Applied> {
      if (request.apply) return engine.apply(bundle, { source, secrets, paused });
      const { changes: _, ...applied } = await engine.rehearse(bundle, { source, secrets, paused });
      return applied;
    },
  });
  const [{ stored, result }, runs] = await Promise.all([storing, outlook]);

  const { bundle, from, tag } = here.length > 0 ? withJobs(chosen, [...stored.bundle.jobs, ...here]) : stored;
  const arrived = new Set(bundle.jobs.map(({ name }) => name));
  const upcoming = Object.fromEntries(Object.entries(runs).filter(([name]) => arrived.has(name)));
  const unchanged = [...result.unchanged, ...here.map(({ name }) => name)];
  return {
    ...bundle,
    notes: [...stored.notes, ...here.map(alreadyHere), ...replacements(result, whole), ...leftovers(own, whole)],
    import: { from, timezone, tag, upcoming, result: { ...result, unchanged } },
  };
}

function alreadyHere({ name: job }: Job): Note {
  return { level: "info", job, message: "The same job is here already, from elsewhere. That one stays as it is." };
}

function replacements({ updated, others }: Applied, { adopted }: Admitted): Note[] {
  const jobs = updated.map((job): Note => {
    const whose = adopted.has(job) ? "another job of this name" : "the version from an earlier import, edits included";
    return { level: "warning", job, message: `It replaces ${whose}. The job's revisions keep the old one.` };
  });
  const values = others.flatMap(({ kind, name, change }): Note[] =>
    change === "updated" && kind !== "setting"
      ? [{ level: "warning", message: `This changes the ${kind} ${name}, which other jobs may use too.` }]
      : [],
  );
  return [...jobs, ...values];
}

function leftovers(own: ReadonlyMap<string, Job>, { bundle }: Admitted): Note[] {
  const names = new Set(bundle.jobs.map(({ name }) => name));
  return [...own.keys()]
    .filter((name) => !names.has(name))
    .map((name) => ({
      level: "warning",
      message: `${name} came with an earlier import of this file, and is not in this one. It goes on as before until you delete it.`,
    }));
}
