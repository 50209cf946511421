import { invalidAt, LIMITS, Refusal } from "@belfry/model";
import { credentialsOf, splitAt } from "../harvest/credentials.ts";
import type { Draft } from "../harvest/draft.ts";
import type { Harvest } from "../harvest/harvest.ts";
import type { Importer } from "../importer.ts";
import { commandOf, withPercentSigns } from "./command.ts";
import { Environment, unquoted } from "./environment.ts";
import { type Entry, type Line, readLines } from "./lines.ts";
import { nameOf } from "./naming.ts";
import { Rights } from "./rights.ts";
import { scheduleOf } from "./times.ts";

const LOOKS_LIKE_ENTRY = /^[^\S\n]*-?(?:@[a-z]+|[\d*~]\S*[^\S\n]+[\d*~]\S*(?:[^\S\n]+\S+){3})[^\S\n]+\S/im;
/** What editors and package managers leave in cron.d. No cron reads it. */
const LEFTOVER = /^[.#]|~$|\.(dpkg-\w+|rpm(save|orig|new)|ucf-\w+|swp)$/;
/** BSD's options before a command: mail only failures, keep no log, run singly. */
const OPTIONS = /^(?:-[nqs]+\s+)+/;
const MOST_VARIABLE_COPIES = 1_000_000;

export const crontab: Importer = {
  recognises: ({ text }) => LOOKS_LIKE_ENTRY.test(text),

  read(file, harvest, options) {
    const path = file.filename?.replaceAll("\\", "/") ?? "";
    const nameInFolder = harvest.file !== undefined || /cron\.d\/[^/]+$/.test(path) ? path.split("/").at(-1) : "";
    if (nameInFolder && LEFTOVER.test(nameInFolder)) {
      harvest.note("info", "cron does not read a file with such a name, so it was passed over.");
      return;
    }
    const lines = readLines(file.text);
    refuseBulky(lines);
    harvest.hide(lines.flatMap(credentialsOfLine));
    const rights = new Rights({ ...file, filename: path }, lines, harvest, options.user);
    const environment = new Environment(harvest);
    for (const line of lines) {
      const place = { line: line.line };
      if (line.kind === "fault") harvest.note("error", line.message, place);
      else if (line.kind === "assignment") environment.set(line);
      else {
        const job = harvest.entry(place, () => readEntry(line, harvest, rights, environment));
        if (nameInFolder && /[^\w-]/.test(nameInFolder)) {
          job?.disable("Debian's cron skips a file whose name has more than letters, digits, dash and underscore.");
        }
      }
    }
  },
};

function readEntry(
  { line, times, rest, comment, credentials }: Entry,
  harvest: Harvest,
  rights: Rights,
  environment: Environment,
): Draft {
  const { user, command: withOptions } = rights.split(rest);
  const [cronOptions = ""] = OPTIONS.exec(withOptions) ?? [];
  const written = withOptions.slice(cronOptions.length);
  const plain = withPercentSigns(written);
  const withoutCredentials = splitAt(plain, credentials).filter((_, at) => at % 2 === 0);
  const job = harvest.job(nameOf(comment, withoutCredentials.join("")), { line }, { inLowerCase: true });
  if (/^([*?][\d/,]*|\d[\d,/-]*)\s/.test(written)) {
    throw invalidAt("", "This line has six time fields. A crontab has five, from the minute to the weekday.");
  }
  if (written.startsWith("%")) throw invalidAt("", 'The command is empty, since "%" ends it.');
  rights.check(job, user, written);
  const { env, fields } = environment.applyTo(job);
  const schedule = scheduleOf(times, job);
  job.knownCredentials = [...job.knownCredentials, ...credentials];
  const command = commandOf(written, job);
  const shell = environment.shell || undefined;
  if (Object.keys(command.env).length > 0 && /fish$/.test(environment.shell)) {
    job.disable("Its credentials became variables in the syntax of sh. Rewrite them for fish.");
  }
  job.add({
    description: comment.join("\n"),
    ...fields,
    schedules: [schedule],
    action: {
      type: "command",
      ...command,
      shell,
      env: Object.assign(env, command.env),
      ...(env.HOME && { cwd: env.HOME }),
      ...(user && { user }),
    },
    overlap: cronOptions.includes("s") ? "skip" : "allow",
    missed: "skip",
  });
  return job;
}

function credentialsOfLine(line: Line): string[] {
  if (line.kind === "assignment") return credentialsOf(unquoted(line.written), line.name);
  return line.kind === "entry" ? line.credentials : [];
}

/** Each job gets its own copy of the variables above it. */
function refuseBulky(lines: readonly Line[]): void {
  const sizes = new Map<string, number>();
  let [size, copies, characters] = [0, 0, 0];
  for (const line of lines) {
    if (line.kind === "assignment") {
      const own = line.name.length + line.written.length;
      size += own - (sizes.get(line.name) ?? 0);
      sizes.set(line.name, own);
    } else [copies, characters] = [copies + sizes.size, characters + size];
    if (copies > MOST_VARIABLE_COPIES || characters > LIMITS.bundleBytes) {
      throw new Refusal("invalid", `Line ${line.line}: The file has too many variables for so many jobs. Split it.`);
    }
  }
}
