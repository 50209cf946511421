import { belfryCommand, startBelfry } from "../../support/belfry-process.ts";
import { endOfRun } from "../../support/runs.ts";

export const GIGABYTE = 1_000_000_000;
export const MEMORY_LIMIT_MB = 300;

const LINE = "The quick brown fox jumps over the lazy dog, and then does so once more.";

/** Shell text that prints without end. */
export const FLOODS = { "in short lines": `yes '${LINE}'`, "as one line": "yes xxxxxxxx | tr -d '\\n'" };

// The kernel's own high-water mark, which no sampling could miss.
const REPORT_PEAK = "process.on('exit', () => console.error('Peak kB:', process.resourceUsage().maxRSS))";

/** Runs a command that prints `bytes` between a first and a last line, on a server with default settings. */
export async function floodTrial(source: string, bytes: number) {
  const preload = `--import=data:text/javascript,${encodeURIComponent(REPORT_PEAK)}`;
  const belfry = await startBelfry({ command: belfryCommand([preload]) });
  try {
    // The source ends by a broken pipe, which is no failure here.
    const run = `set +o pipefail; echo first-line; ${source} | head -c ${bytes}; echo; echo last-line`;
    await belfry.api("POST", "/api/apply", { jobs: [{ name: "flood", action: { type: "command", run } }] });
    const { id } = await belfry.api("POST", "/api/jobs/flood/run", {});
    const ended = await endOfRun(belfry, id);
    const log = await belfry.api<string>("GET", `/api/runs/${id}/log`);
    await belfry.process.stop();
    const [, peakKb] = await belfry.process.waitForOutput(/Peak kB: (\d+)/);
    return { run: ended, log, peakMb: (Number(peakKb) * 1024) / 1e6 };
  } finally {
    await belfry.dispose();
  }
}
