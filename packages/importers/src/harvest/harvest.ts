import {
  type Bundle,
  Identifier,
  Job,
  type Note,
  Queue,
  quote,
  Refusal,
  read,
  type Settings,
  SettingsChange,
} from "@belfry/model";
import type { Imported, ImportOptions, Place } from "../importer.ts";
import { Draft } from "./draft.ts";
import { Fitness } from "./fitness.ts";
import { Names, slug } from "./names.ts";
import { Vault } from "./vault.ts";

const LONGEST_DESCRIPTION = 10_000;

/** What the importers gather. The rules that hold for every format are kept here. */
export class Harvest {
  /** The file that is being read, where there are several. */
  file: string | undefined;
  readonly #options: ImportOptions;
  readonly #tag: string;
  readonly #names: Names;
  readonly #vault = new Vault();
  /** In the order of the file. */
  readonly #finds: (Draft | Note)[] = [];
  readonly #queues = new Map<string, Queue>();
  readonly #vars = new Map<string, string | null>();
  readonly #settings: SettingsChange = {};

  constructor(options: ImportOptions, tag: string) {
    this.#options = options;
    this.#tag = tag;
    this.#names = new Names("-", options.isTaken);
  }

  /** Reads one entry. If that is refused, the refusal becomes a note and the other entries go on. */
  entry<T>(place: Place, readEntry: () => T): T | undefined {
    try {
      return readEntry();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.note("error", error.message, place);
      return undefined;
    }
  }

  /** Begins a job. Its name is `wish`, made valid and unique; a wish must not depend on the place. */
  job(wish: string, place: Place): Draft {
    const name = this.#names.claim(slug(this.#vault.mask(wish)) || "job");
    const draft = new Draft(name, { file: this.file, ...place }, this.#vault);
    this.#finds.push(draft);
    return draft;
  }

  /** `error`: it was left out. `warning`: it differs from the original. */
  note(level: Note["level"], message: string, place: Place = {}): void {
    this.#finds.push({ level, message, file: this.file, ...place });
  }

  /** Keeps values out of all notes and descriptions, and out of the names of jobs that are begun later. */
  hide(credentials: Iterable<string>): void {
    this.#vault.hide(credentials);
  }

  /** Answers the queue's name, made valid. */
  queue(wish: string, concurrency: number): string {
    const name = slug(wish) || "queue";
    this.#queues.set(name, read(Queue, { name, concurrency }));
    return name;
  }

  /** Answers the template that inserts the variable. With `null`, the user must set it. */
  variable(name: string, value: string | null): string {
    this.#vars.set(read(Identifier, name), value ?? this.#vars.get(name) ?? null);
    return `{{ vars.${name} }}`;
  }

  /** A setting reaches beyond the imported jobs, so it always gets a note. */
  setting<Key extends keyof Settings>(key: Key, value: Settings[Key], place: Place): void {
    Object.assign(this.#settings, read(SettingsChange, { [key]: value }));
    this.note("warning", `This sets ${key} to ${quote(value)} for the whole server, not only for these jobs.`, place);
  }

  finish(): Omit<Imported, "from"> {
    const vault = this.#vault;
    vault.hide(Array.from(vault.secrets.values(), (secret) => secret.reveal()));
    const arrived = this.#checkedJobs();
    const secretNames = new Set([...arrived.keys()].flatMap((draft) => [...draft.secretNames]));
    const bundle: Bundle = { jobs: [...arrived.values()] };
    if (this.#queues.size > 0) bundle.queues = [...this.#queues.values()];
    if (this.#vars.size > 0) bundle.vars = Object.fromEntries(this.#vars);
    if (Object.keys(this.#settings).length > 0) bundle.settings = this.#settings;
    if (secretNames.size > 0) bundle.secrets = [...secretNames];
    const notes = this.#finds
      .flatMap((find) => {
        if (!(find instanceof Draft)) return find;
        return arrived.has(find) ? find.notes : find.notes.filter(({ level }) => level === "error");
      })
      .map(({ file, ...note }) => ({ ...note, message: vault.mask(note.message), ...(file && { file }) }));
    const secrets = new Map([...vault.secrets].filter(([name]) => secretNames.has(name)));
    return { bundle, secrets, notes, tag: this.#tag };
  }

  #checkedJobs(): Map<Draft, Job> {
    const fitness = new Fitness(this.#options.now);
    const arrived = new Map<Draft, Job>();
    for (const draft of this.#finds) {
      if (!(draft instanceof Draft) || !draft.fields) continue;
      const { description, tags = [], timezone = this.#options.timezone } = draft.fields;
      try {
        const job = read(Job, {
          ...draft.fields,
          name: draft.name,
          description: description && this.#vault.mask(description).slice(0, LONGEST_DESCRIPTION),
          tags: [...new Set([this.#tag, ...tags.map((tag) => this.#vault.mask(tag))])],
          timezone,
        });
        if (!job.description) delete job.description;
        arrived.set(draft, fitness.of(job, timezone, draft));
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        draft.notes.push({ level: "error", message: `${draft.name} was left out. ${error.message}`, ...draft.place });
      }
    }
    const names = new Set(Array.from(arrived.values(), ({ name }) => name));
    for (const [draft, job] of arrived) {
      const lost = job.after.find((after) => !names.has(after.job));
      if (lost) draft.disable(`It follows ${lost.job}, which was left out.`);
      job.after = job.after.filter((after) => names.has(after.job));
      job.enabled &&= !draft.isDisabled;
    }
    return arrived;
  }
}
