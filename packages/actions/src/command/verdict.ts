import { statSync } from "node:fs";
import { type AttemptLog, type CommandAction, cutAfter, type Outcome } from "@belfry/model";
import type { Exit } from "./launch.ts";
import type { Plan } from "./plan.ts";

const QUOTED_LINES = 5;
const LONGEST_QUOTED_LINE = 300;

const SIGNAL_MEANINGS: Record<string, string> = {
  SIGKILL: ", which the system also sends when memory runs out",
  SIGSEGV: ": it crashed",
  SIGABRT: ": it crashed",
  SIGBUS: ": it crashed",
};

export const LEFT_PROCESSES =
  "The command exited but left processes running in the background, which Belfry ended. " +
  'End it with "wait" to let them finish, or start them with "setsid" to let them live on.';

export function judge(exit: Exit, plan: Plan, { okExitCodes = [0] }: CommandAction, log: AttemptLog): Outcome {
  if ("startError" in exit) return { succeeded: false, reason: explainStartError(exit.startError, plan) };
  if ("signal" in exit) {
    const ending = `The command was ended by ${exit.signal}${SIGNAL_MEANINGS[exit.signal] ?? ""}.`;
    return { succeeded: false, reason: ending + quoteLastLines(log) };
  }
  if (okExitCodes.includes(exit.code)) return { succeeded: true, exitCode: exit.code };
  const ending = `The command exited with code ${exit.code}${exit.code === 0 ? ", which is not in okExitCodes" : ""}.`;
  return { succeeded: false, exitCode: exit.code, reason: ending + quoteLastLines(log) };
}

function quoteLastLines(log: AttemptLog): string {
  const lines = log.lastLines(QUOTED_LINES).map((line) => cutAfter(line, LONGEST_QUOTED_LINE));
  return lines.length > 0 ? ` Its output ended:\n${lines.join("\n")}` : "";
}

/** The system gives the same codes for the program and for the folder. Names are quoted whole, so that they can be masked. */
function explainStartError(code: string, { argv: [program = ""], cwd, env, account }: Plan): string {
  if (!isFolder(cwd)) return `The working directory "${cwd}" does not exist, or is not a folder that Belfry can enter.`;
  switch (code) {
    case "ENOENT":
    case "ENOTDIR":
      return program.includes("/")
        ? `The program "${program}" was not found, or the interpreter on its first line was not.`
        : `The program "${program}" was not found in PATH (${env.PATH}).`;
    case "EACCES":
      return `The user ${account.name} may not execute "${program}", or may not enter "${cwd}". Check their permissions.`;
    case "E2BIG":
      return "The arguments and variables are too long for the system. Pass large values through stdin.";
    case "EAGAIN":
    case "ENOMEM":
    case "EMFILE":
    case "ENFILE":
      return `The command could not be started: the system is out of processes, memory or open files (${code}).`;
    default:
      return `The program "${program}" could not be started (${code}).`;
  }
}

function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}
