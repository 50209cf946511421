import { existsSync } from "node:fs";
import { type CommandAction, invalidAt, quote } from "@belfry/model";
import { Field, textField } from "@belfry/template";
import { RUN_VARIABLES } from "./environment.ts";

/** What a job says about its process, once rendered. */
export interface Invocation {
  argv: string[];
  env: Record<string, string>;
  cwd: string | undefined;
  stdin: string | undefined;
}

// By its path, so that a job's own PATH need not hold it. Without --norc, bash reads ~/.bashrc when its input is a socket.
const DEFAULT_SHELL = [existsSync("/bin/bash") ? "/bin/bash" : "bash", "--norc", "-o", "pipefail"];

export function invocationField(action: CommandAction): Field<Invocation> {
  const { cwd, stdin } = action;
  const variables = Object.entries(action.env ?? {}).map(([name, source]) => {
    checkVariableName(name);
    return argumentField(`env.${name}`, source).map((value) => [name, value] as const);
  });
  return Field.record({
    argv: argvField(action),
    env: Field.list(variables).map((entries) => Object.fromEntries(entries)),
    cwd: cwd === undefined ? undefined : argumentField("cwd", cwd),
    stdin: stdin === undefined ? undefined : Field.at("stdin", () => textField(stdin)),
  });
}

function argvField({ run, argv = [], shell }: CommandAction): Field<string[]> {
  const words =
    run === undefined
      ? argv.map((source, index) => argumentField(`argv[${index}]`, source))
      : [...(shell?.trim().split(/\s+/) ?? DEFAULT_SHELL), "-c", run].map((word) =>
          Field.at(word === run ? "run" : "shell", () => Field.fixed(withoutNul(word))),
        );
  return Field.list(words).map((rendered) => {
    if (rendered[0] === "") throw invalidAt(run === undefined ? "argv[0]" : "shell", "This is empty. Name a program.");
    return rendered;
  });
}

function argumentField(path: string, source: string): Field<string> {
  return Field.at(path, () => textField(source).map(withoutNul));
}

function withoutNul(text: string): string {
  if (text.includes("\0")) throw invalidAt("", "A NUL character cannot be passed to a program here. Use stdin.");
  return text;
}

function checkVariableName(name: string): void {
  if (!/^[^=\s\0]+$/.test(name)) {
    throw invalidAt("env", `${quote(name)} cannot name a variable. Use letters, digits and underscores.`);
  }
  if (Object.hasOwn(RUN_VARIABLES, name)) throw invalidAt(`env.${name}`, "Belfry sets this variable. Remove it.");
}
