import { credentialsOf, splitAt } from "../harvest/credentials.ts";
import type { Draft } from "../harvest/draft.ts";
import { ShellText } from "./shell-text.ts";

export interface Command {
  run: string;
  stdin?: string;
  /** The variables that carry the command's credentials. */
  env: Record<string, string>;
}

/** What a shell would read as more than text, by the quote around it. */
const ACTIVE = { "'": /'/, '"': /[$`\\"]/, none: /[$`\\"'\s;&|<>()]/ };

const REMARKS: [sign: RegExp, level: "info" | "warning", message: string][] = [
  [/\brun-parts\s/, "info", "The scripts of the folder run as this one job. They are not imported one by one."],
  [/\/anacron\b/, "warning", "Where anacron is installed, this line leaves the work to it, as it did under cron."],
  [/\/run\/systemd\/system/, "warning", "Under systemd, this line leaves the work to a timer, as it did under cron."],
  [/\\\\/, "warning", "Two backslashes reach the shell as two. Some crons made one of them."],
  [/[^\S \t]|\u200b/, "warning", "The command holds a no-break or invisible space, which separates no words."],
];

export const withPercentSigns = (written: string) =>
  written.replace(/\\(.)/gs, (both, escaped) => (escaped === "%" ? "%" : both));

/** In a crontab, the first `%` starts the command's input, each further one is a line break, and `\%` is the sign. */
export function commandOf(written: string, job: Draft): Command {
  for (const [sign, level, message] of REMARKS) if (sign.test(written)) job.note(level, message);
  const whole = withPercentSigns(written);
  const [first = ""] = /^(?:\\.?|[^%\\])*/s.exec(written) ?? [];
  const run = withPercentSigns(first);
  if (first === written) return withSecrets(run, job);

  const shell = new ShellText().follow(run);
  if (shell.isInComment) return withSecrets(whole, job);
  if (shell.isUnclosed || job.knownCredentials.some((value) => isCut(value, run, whole))) {
    job.disable('cron cut this command short at "%", so it cannot have worked. It is kept whole here.');
    return withSecrets(whole, job);
  }
  job.knownCredentials = [...job.knownCredentials, ...credentialsOf(run)];
  job.note("warning", 'As in cron, what follows "%" is the command\'s input. For a percent sign, write \\%.');
  const input = written.slice(first.length + 1).replace(/\\%|\\.|%/gs, (mark) => INPUT_MARKS[mark] ?? mark);
  const stdin = input === "" ? undefined : job.text(input.endsWith("\n") ? input : `${input}\n`, "input");
  return { ...withSecrets(run.trimEnd(), job), ...(stdin && { stdin }) };
}

const isCut = (value: string, run: string, whole: string) =>
  value.includes("%") && whole.includes(value) && !run.includes(value);

const INPUT_MARKS: Record<string, string> = { "\\%": "%", "%": "\n" };

/** Shell text is never a template, so each credential becomes a variable, quoted to fit its place. */
function withSecrets(text: string, job: Draft): Command {
  const shell = new ShellText();
  const env: Record<string, string> = {};
  const variables = new Map<string, string>();
  let run = "";
  for (const [at, piece] of splitAt(text, job.knownCredentials).entries()) {
    const { quote } = shell;
    shell.follow(piece);
    if (at % 2 === 0) {
      run += piece;
      continue;
    }
    const variable = variables.get(piece) ?? `CREDENTIAL_${variables.size + 1}`;
    variables.set(piece, variable);
    env[variable] = job.secret("credential", piece);
    if (ACTIVE[quote ?? "none"].test(piece) && !shell.isInComment) {
      job.disable(
        `The shell rewrote a credential before it was used. Set the secret of ${variable} to the true value.`,
      );
    }
    const inserted = `\${${variable}}`;
    run += quote === '"' ? inserted : quote === "'" ? `'"${inserted}"'` : `"${inserted}"`;
  }
  if (!shell.hasBackground) return { run, env };
  job.note("warning", '"wait" was added, since Belfry ends what a command leaves running in the background.');
  return { run: `${run}\nwait`, env };
}
