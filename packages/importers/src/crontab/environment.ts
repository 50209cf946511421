import { Refusal } from "@belfry/model";
import { checkTimezone } from "@belfry/schedule";
import { credentialsOf } from "../harvest/credentials.ts";
import type { Draft, JobFields } from "../harvest/draft.ts";
import type { Harvest } from "../harvest/harvest.ts";
import { literal } from "../harvest/literal.ts";
import type { Assignment } from "./lines.ts";
import { mailRules, recipientsIn } from "./mail.ts";

const DEFAULTS = { SHELL: "/bin/sh", PATH: "/usr/bin:/bin" };
const RESERVED = /^(BELFRY_(RUN_ID|JOB|SLOT|ATTEMPT)|__proto__)$/;

const REMARKS = new Map([
  ["CRON_TZ", "The lines below are read in this zone. Debian's cron ignores CRON_TZ: if that ran them, remove it."],
  ["TZ", "TZ reaches the commands, but does not move their schedules, as in cron. CRON_TZ does."],
]);

export function unquoted(written: string): string {
  return /^(["'])(.*)\1$/s.exec(written)?.[2] ?? written;
}

/** What the NAME=value lines so far have set. Each holds for the lines below it, and nothing in it is expanded. */
export class Environment {
  readonly #values = new Map(Object.entries(DEFAULTS));
  /** The variables that are not their own template, each with its credentials. */
  readonly #special = new Map<string, string[]>();
  /** Why the jobs below a variable cannot be trusted, by its name. */
  readonly #doubts = new Map<string, { why: string; line: number }>();
  #recipients: string[] | undefined;

  constructor(private readonly harvest: Harvest) {}

  get shell(): string {
    return this.#values.get("SHELL") ?? DEFAULTS.SHELL;
  }

  set({ name, written, line }: Assignment): void {
    const note = (level: "info" | "warning", message: string) => this.harvest.note(level, message, { line });
    // cron does not let LOGNAME be changed.
    if (name === "LOGNAME") return;
    if (RESERVED.test(name)) {
      note("warning", `${name} cannot be set here, and is left out.`);
      return;
    }
    const value = unquoted(written);
    const credentials = credentialsOf(value, name);
    this.#values.set(name, value);
    if (credentials.length > 0 || literal(value) !== value) this.#special.set(name, credentials);

    const why = doubtAbout(name, value, written);
    if (why) this.#doubts.set(name, { why, line });
    else this.#doubts.delete(name);
    const remark = REMARKS.get(name);
    if (remark) note("info", remark);
    if (name === "MAILTO") this.#recipients = recipientsIn(value, this.harvest, { line });
    if (value === written && /\s#/.test(value)) {
      note("warning", `What follows "#" is part of the value of ${name}, as in cron. Give a comment its own line.`);
    }
  }

  /** The variables as templates, and what else they decide. */
  applyTo(job: Draft): { env: Record<string, string>; fields: Pick<JobFields, "timezone" | "jitter" | "notify"> } {
    for (const { why, line } of this.#doubts.values()) job.disable(why, { line });
    const env = Object.fromEntries(this.#values);
    job.knownCredentials = [...this.#special.values()].flat();
    for (const name of this.#special.keys()) env[name] = job.text(this.#values.get(name) ?? "", name);
    const sound = (name: string) => (this.#doubts.has(name) ? undefined : this.#values.get(name) || undefined);
    const delay = sound("RANDOM_DELAY");
    const notify = this.#recipients && mailRules(this.#recipients, sound("MAILFROM"), this.harvest);
    return { env, fields: { timezone: sound("CRON_TZ"), jitter: delay && `${delay}m`, ...(notify && { notify }) } };
  }
}

function doubtAbout(name: string, value: string, written: string): string | undefined {
  if (value === written && /^["']/.test(written)) {
    return `The quotes of ${name} do not enclose its whole value, which cron refuses. Remove what follows them.`;
  }
  if (name === "SHELL" && !/^\S+$/.test(value))
    return "SHELL must be one program without options, or cron runs nothing.";
  if (name === "HOME" && value === "") return "HOME is empty, so there is no folder to start in.";
  if (name === "MLS_LEVEL") return "MLS_LEVEL confines the command under SELinux, which Belfry does not do.";
  if (name === "RANDOM_DELAY" && !/^\d{0,4}$/.test(value)) return "RANDOM_DELAY must be a number of minutes.";
  if (name !== "CRON_TZ" || value === "") return undefined;
  try {
    checkTimezone(value);
    return undefined;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return error.message.replace(/^timezone/, "CRON_TZ");
  }
}
