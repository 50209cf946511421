import { runBelfry } from "../../test/support/belfry-process.ts";
import { stopwatch, type Trial } from "./trial.ts";

/** Only the command itself can tell its peak memory at the moment it ends. */
const TELL_PEAK = 'process.on("exit", () => console.error("peak", process.resourceUsage().maxRSS))';
const NODE_OPTIONS = `--import=data:text/javascript,${encodeURIComponent(TELL_PEAK)}`;

/** Times `belfry` commands in turn, and what they have set going until `ended`. Gives the output of the last. */
export async function timeCommands(trial: Trial, step: string, commands: string[][], ended?: () => Promise<unknown>) {
  let clientMb = 0;
  let output = "";
  const { ms } = await stopwatch(async () => {
    for (const args of commands) {
      const { code, stdout, stderr } = await runBelfry(args, {
        env: { BELFRY_DATA: trial.belfry.dataDir, NODE_OPTIONS },
      });
      if (code !== 0) throw new Error(`belfry ${args[0]} failed: ${stderr}`);
      clientMb = Math.max(clientMb, (Number(/peak (\d+)\n$/.exec(stderr)?.[1]) * 1024) / 1e6);
      output = stdout;
    }
    await ended?.();
  });
  trial.steps.set(`CLI: ${step}`, { ms, clientMb });
  return output;
}

export const timeCommand = (trial: Trial, step: string, ...args: string[]) => timeCommands(trial, step, [args]);
