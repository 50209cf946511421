import { type Applied, type Note, plural } from "@belfry/model";
import type { Journal } from "../process/journal.ts";

const NAMES_LISTED = 10;
const NOTES_LISTED = 50;
const LEVELS = { error: "error", warning: "warn", info: "info" } as const;

export function noteLine(path: string, { file = path, line, path: place, job, message }: Note): string {
  const where = [file, line && `line ${line}`, place].filter(Boolean).join(", ");
  return `${where}: ${job && !message.startsWith(job) ? `${job}: ` : ""}${message}`;
}

function listed(names: readonly string[]): string {
  const rest = names.length - NAMES_LISTED;
  return `${names.slice(0, NAMES_LISTED).join(", ")}${rest > 0 ? ` and ${rest.toLocaleString("en-US")} more` : ""}`;
}

/** Tells the server's log what became of each file. A change to one file does not repeat what was said of another. */
export class FileReports {
  readonly #said = new Map<string, Set<string>>();

  constructor(private readonly journal: Journal) {}

  loaded(path: string, applied: Applied, notes: readonly Note[], adopted: Iterable<string>): void {
    const { created, updated, unchanged, deleted, others, missingSecrets, missingVars } = applied;
    const values = others.map(({ kind, name }) => `${kind} ${name}`);
    const changes = Object.entries({
      added: created,
      changed: updated,
      removed: deleted,
      "took over": [...adopted],
      set: values,
    })
      .filter(([, names]) => names.length > 0)
      .map(([verb, names]) => `; ${verb} ${listed(names)}`);
    const loaded = `Loaded ${path}: ${plural(created.length + updated.length + unchanged.length, "job")}`;
    const said = this.#said.get(path);
    if (changes.length > 0 || !said?.has(loaded)) this.journal.info(`${loaded}${changes.join("")}.`);

    const missing = [...missingSecrets.map((it) => `secret ${it}`), ...missingVars.map((it) => `variable ${it}`)];
    const all = Object.keys(LEVELS).flatMap((level) => notes.filter((note) => note.level === level));
    if (missing.length > 0) all.unshift({ level: "warning", message: `Not set yet: ${listed(missing)}.` });
    const lines = all.map((note) => ({ level: LEVELS[note.level], text: noteLine(path, note) }));
    const news = lines.filter(({ text }) => !said?.has(text));
    for (const { level, text } of news.slice(0, NOTES_LISTED)) this.journal[level](text);
    if (news.length > NOTES_LISTED) {
      this.journal.info(`${path}: "belfry validate" shows ${plural(news.length - NOTES_LISTED, "more note")}.`);
    }
    this.#said.set(path, new Set([loaded, ...lines.map(({ text }) => text)]));
  }

  failed(path: string, problem: string): void {
    const line = `${path} was not loaded, so its last good jobs stay. ${problem}`;
    if (!this.#said.get(path)?.has(line)) this.journal.error(line);
    this.#said.set(path, new Set([line]));
  }
}
