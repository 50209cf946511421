import {
  type Bundle,
  type Channel,
  Identifier,
  type Note,
  plural,
  Queue,
  quote,
  Refusal,
  read,
  type Settings,
  SettingsChange,
} from "@belfry/model";
import type { Imported, ImportOptions, Place } from "../importer.ts";
import { admit } from "./admission.ts";
import { Draft } from "./draft.ts";
import { Names, slug } from "./names.ts";
import { Vault } from "./vault.ts";

/** What the importers gather. The rules that hold for every format are kept here. */
export class Harvest {
  /** The file that is being read, where there are several. */
  file: string | undefined;
  readonly #options: ImportOptions;
  readonly #tag: string;
  readonly #names: Names;
  readonly #vault: Vault;
  readonly #variableNames: Names;
  /** In the order of the file. */
  readonly #finds: (Draft | Note)[] = [];
  readonly #queues = new Map<string, Queue>();
  /** By the names that they have in the file. */
  readonly #vars = new Map<string, [name: string, value: string | null]>();
  readonly #channels = new Map<string, Channel | undefined>();
  readonly #settings: SettingsChange = {};

  constructor(options: ImportOptions, tag: string) {
    this.#options = options;
    this.#tag = tag;
    this.#names = new Names("-", options.isTaken);
    this.#vault = new Vault((name) => options.isValueTaken?.("secret", name) ?? false);
    this.#variableNames = new Names("_", (name) => options.isValueTaken?.("variable", name) ?? false);
  }

  /** Reads one entry. If that is refused, the refusal becomes a note and the other entries go on. */
  entry<T>(place: Place, readEntry: () => T): T | undefined {
    const first = this.#finds.length;
    try {
      return readEntry();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const draft = this.#finds.slice(first).findLast((find) => find instanceof Draft);
      this.note("error", error.message, { ...place, ...(draft && { job: draft.name }) });
      return undefined;
    }
  }

  /** Begins a job. Its name is `wish`, made valid and unique; a wish must not depend on the place. */
  job(wish: string, place: Place, { inLowerCase = false } = {}): Draft {
    const valid = slug(this.#vault.mask(wish)) || "job";
    const name = this.#names.claim(inLowerCase ? valid.toLowerCase() : valid);
    const draft = new Draft(name, { file: this.file, ...place }, this.#vault);
    this.#finds.push(draft);
    return draft;
  }

  /** `error`: it was left out. `warning`: it differs from the original. */
  note(level: Note["level"], message: string, place: Place & Pick<Note, "job"> = {}): void {
    this.#finds.push({ level, message, file: this.file, ...place });
  }

  /** Keeps values out of all notes and descriptions, and out of the names of jobs that are begun later. */
  hide(credentials: Iterable<string>): void {
    this.#vault.hide(credentials);
  }

  /** Answers the queue's name, made valid. */
  queue(wish: string, concurrency: number, place?: Place): string {
    const name = slug(wish) || "queue";
    if (this.#queues.has(name)) return name;
    this.#queues.set(name, read(Queue, { name, concurrency }));
    this.note("info", `The queue ${name} is set to ${plural(concurrency, "run")} at a time, for all its jobs.`, place);
    return name;
  }

  /** Brings the channel along, unless the server has one of its name. `what` continues "A new channel NAME …". */
  channel(channel: Channel, what: string): void {
    const { name } = channel;
    if (this.#channels.has(name)) return;
    const exists = this.#options.hasChannel?.(name);
    this.#channels.set(name, exists ? undefined : channel);
    this.note("info", exists ? `Alerts go through the server's channel ${name}.` : `A new channel ${name} ${what}.`);
  }

  /** Answers the template that inserts the variable. With `null`, the user must set it. */
  variable(name: string, value: string | null): string {
    // A variable without a value sets nothing, so it may well be one that the server has.
    const claim = () => (value === null ? name : this.#variableNames.claim(name));
    const [given, known] = this.#vars.get(read(Identifier, name)) ?? [claim(), null];
    this.#vars.set(name, [given, value ?? known]);
    return `{{ vars.${given} }}`;
  }

  /** A setting reaches beyond the imported jobs, so it always gets a note. */
  setting<Key extends keyof Settings>(key: Key, value: Settings[Key], place: Place): void {
    Object.assign(this.#settings, read(SettingsChange, { [key]: value }));
    this.note("warning", `This sets ${key} to ${quote(value)} for the whole server, not only for these jobs.`, place);
  }

  finish(): Omit<Imported, "from"> {
    const vault = this.#vault;
    vault.hide(Array.from(vault.secrets.values(), (secret) => secret.reveal()));
    const drafts = this.#finds.filter((find) => find instanceof Draft);
    const arrived = admit(drafts, vault, { ...this.#options, tag: this.#tag });
    const secretNames = new Set([...arrived.keys()].flatMap((draft) => [...draft.secretNames]));
    const bundle: Bundle = { jobs: [...arrived.values()] };
    if (this.#queues.size > 0) bundle.queues = [...this.#queues.values()];
    const channels = [...this.#channels.values()].filter((channel) => channel !== undefined);
    if (channels.length > 0) bundle.channels = channels;
    if (this.#vars.size > 0) bundle.vars = Object.fromEntries(this.#vars.values());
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
}
