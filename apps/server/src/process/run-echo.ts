import type { Engine } from "@belfry/engine";
import { isActive, messageOf, type Run } from "@belfry/model";
import { LRUCache } from "lru-cache";
import type { Journal } from "./journal.ts";

const RUNS_REMEMBERED = 10_000;

async function logOf(engine: Engine, { id }: Run): Promise<string[]> {
  const lines: string[] = [];
  for (let page = { lastLine: 0, more: true }; page.more;) {
    const next = await engine.runs.readLog(id, page.lastLine);
    lines.push(...next.blocks.map(({ text }) => text.replace(/^/gm, "  ")));
    page = next;
  }
  return lines;
}

/** Writes each run that ends to the server's log, with its own log below it. Answers with a function that stops. */
export function echoRuns(engine: Engine, journal: Journal): () => Promise<void> {
  const echoed = new LRUCache<string, true>({ max: RUNS_REMEMBERED });
  let echoing = Promise.resolve();

  async function echo(id: string): Promise<void> {
    if (echoed.has(id)) return;
    const run = await engine.runs.get(id);
    if (isActive(run.status)) return;
    echoed.set(id, true);
    const outcome = run.dryRun && run.status === "succeeded" ? "dry run, nothing was sent" : run.status;
    const heading = `${run.job}: ${outcome}.${run.reason ? ` ${run.reason}` : ""}`;
    const level = run.status === "succeeded" || run.status === "skipped" ? "info" : "warn";
    journal[level]([heading, ...(await logOf(engine, run))].join("\n"));
  }

  const stopListening = engine.onChange(({ runs }) => {
    for (const id of runs === "many" ? [] : runs) {
      echoing = echoing
        .then(() => echo(id))
        .catch((error) => journal.warn(`Run ${id} is not logged here: ${messageOf(error)}`));
    }
  });
  return () => {
    stopListening();
    return echoing;
  };
}
