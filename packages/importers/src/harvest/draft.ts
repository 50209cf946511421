import type { JobInput, Json, Note } from "@belfry/model";
import { hasTemplateSyntax, textField } from "@belfry/template";
import type { Place } from "../importer.ts";
import { credentialsOf, splitAt } from "./credentials.ts";
import { literal } from "./literal.ts";
import { secretName, type Vault } from "./vault.ts";

export type JobFields = Omit<JobInput, "name">;

/** A job on its way in. It has its name from the start, and arrives once it has been given its fields. */
export class Draft {
  readonly notes: Note[] = [];
  readonly secretNames = new Set<string>();
  fields: JobFields | undefined;
  isDisabled = false;
  /** Credentials from elsewhere in the file, which its texts may repeat. */
  knownCredentials: readonly string[] = [];

  constructor(
    readonly name: string,
    readonly place: Pick<Note, "file" | "line" | "path">,
    private readonly vault: Vault,
  ) {}

  /** The zone and the shared tag are added, and the job is checked, when the whole file has been read. */
  add(fields: JobFields): void {
    this.fields = fields;
  }

  /** `warning`: the job differs from the original. */
  note(level: "info" | "warning", message: string, place?: Place): void {
    this.notes.push({ level, message, job: this.name, ...(place ? { file: this.place.file, ...place } : this.place) });
  }

  /** For a job that would behave differently here. `why` is a whole sentence, best with the remedy. */
  disable(why: string, place?: Place): void {
    this.isDisabled = true;
    this.note("warning", `${why} The job arrives disabled.`, place);
  }

  /** Keeps a credential as a secret, and answers the template that inserts it. */
  secret(field: string, value: string, filter = ""): string {
    return this.sharedSecret(this.name, field, value, filter);
  }

  /** The template for a credential that the file lacks, and that the user must set. */
  missingSecret(field: string): string {
    return this.sharedSecret(this.name, field, null);
  }

  /** As `secret`, or with `null` as `missingSecret`, but named after `owner`: for one that serves a whole file. */
  sharedSecret(owner: string, field: string, value: string | null, filter = ""): string {
    if (value === "") return "";
    const wish = secretName(owner, field);
    const name = value === null ? wish : this.vault.keep(wish, value);
    this.secretNames.add(name);
    return `{{ secrets.${name}${filter} }}`;
  }

  /** A template that renders as this text from the file. Its credentials, judged also by `field`, become secrets. */
  text(text: string, field = ""): string {
    return this.#template(text, field, "");
  }

  /** As `text`, for a URL or a body: there a credential is already escaped, and must not be escaped again. */
  encodedText(text: string, field = ""): string {
    return this.#template(text, field, " | raw");
  }

  /** As `text`, for each key and text of a JSON value. */
  json(value: Json, field = ""): Json {
    if (typeof value === "string") return this.text(value, field);
    if (typeof value === "number" && credentialsOf(String(value), field).length > 0)
      return this.text(`${value}`, field);
    if (typeof value !== "object" || value === null) return value;
    if (Array.isArray(value)) return value.map((item) => this.json(item, field));
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [literal(key), this.json(item, key)]));
  }

  #template(text: string, field: string, filter: string): string {
    const pieces = splitAt(text, [...credentialsOf(text, field), ...this.knownCredentials]);
    const template = pieces.map((piece, at) => (at % 2 ? this.secret(field, piece, filter) : literal(piece))).join("");
    // Refuses one that is too long.
    if (hasTemplateSyntax(text)) textField(template);
    return template;
  }
}
