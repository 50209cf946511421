import { Job, Refusal, read } from "@belfry/model";
import type { Draft, JobFields } from "./draft.ts";
import { Fitness } from "./fitness.ts";
import type { Vault } from "./vault.ts";

const LONGEST_DESCRIPTION = 10_000;

interface Shared {
  tag: string;
  timezone: string;
  now: number;
}

/** The drafts that make sound jobs. Each of the others gets an error note. */
export function admit(drafts: readonly Draft[], vault: Vault, shared: Shared): Map<Draft, Job> {
  const fitness = new Fitness(shared.now);
  const arrived = new Map<Draft, Job>();
  for (const draft of drafts) {
    if (!draft.fields) continue;
    try {
      const job = completed(draft.name, draft.fields, vault, shared);
      arrived.set(draft, fitness.of(job, job.timezone ?? shared.timezone, draft));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      draft.notes.push({ level: "error", message: error.message, job: draft.name, ...draft.place });
    }
  }
  const names = new Set(Array.from(arrived.values(), ({ name }) => name));
  for (const [draft, job] of arrived) {
    const lost = job.after.find((after) => !names.has(after.job));
    if (lost) draft.disable(`It follows ${lost.job}, which was left out.`);
    job.after = job.after.filter((after) => names.has(after.job));
    const secrets = Array.from(draft.secretNames, (name) => vault.secrets.get(name)?.reveal());
    if (JSON.stringify([job.action, job.params, secrets]).includes("\ufffd")) {
      draft.disable("It holds a character that could not be decoded. Save the file as UTF-8.");
    }
    job.enabled &&= !draft.isDisabled;
  }
  return arrived;
}

function completed(name: string, { description, tags = [], ...fields }: JobFields, vault: Vault, shared: Shared): Job {
  return read(Job, {
    // V8 is many times slower to add fields to an object that begins with a spread.
    name,
    ...fields,
    ...(description && { description: vault.mask(description).slice(0, LONGEST_DESCRIPTION) }),
    tags: [...new Set([shared.tag, ...tags.map((tag) => vault.mask(tag))])],
    timezone: fields.timezone ?? shared.timezone,
  });
}
