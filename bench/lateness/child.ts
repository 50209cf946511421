import { fork } from "node:child_process";
import { once } from "node:events";
import { basename } from "node:path";
import type { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

/** V8's last word, among pages of its stack. */
const FATAL = /FATAL ERROR.*/;

const compiled = new Map<string, Promise<string>>();

/** Ahead of time, as Belfry is, so that no peer pays for a TypeScript loader in start-up time or memory. */
async function compile(script: string): Promise<string> {
  const outfile = fileURLToPath(new URL(`../node_modules/.cache/${basename(script, ".ts")}.mjs`, import.meta.url));
  await build({ entryPoints: [script], outfile, bundle: true, packages: "external", format: "esm", platform: "node" });
  return outfile;
}

/** Starts a script that calls `answerParent`, and waits until it is ready. */
export async function startChild<Question, Answer>(script: URL, args: string[] = []) {
  const path = fileURLToPath(script);
  const program = compiled.get(path) ?? compile(path);
  compiled.set(path, program);
  const child = fork(await program, args, { execArgv: [], stdio: ["ignore", "inherit", "pipe", "ipc"] });
  const complaints = text(child.stderr as Readable);
  const exited = once(child, "exit");
  const nextMessage = async () => {
    const died = complaints.then((said) => {
      throw new Error(`${basename(path)} ended before it answered: ${FATAL.exec(said) ?? said}`);
    });
    const [message] = await Promise.race([once(child, "message"), died]);
    return message;
  };
  await nextMessage();
  return {
    pid: child.pid as number,
    ask(question: Question): Promise<Answer> {
      child.send({ question });
      return nextMessage().then(({ answer }) => answer);
    },
    async stop(): Promise<void> {
      child.kill("SIGKILL");
      await exited;
      const said = await complaints;
      if (!FATAL.test(said)) process.stderr.write(said);
    },
  };
}
