import { setTimeout as sleep } from "node:timers/promises";
import { formatDuration, isActive, type LogPage, MINUTE, Refusal, type Run, SECOND } from "@belfry/model";
import { inertLine } from "../terminal/inert.ts";
import { stderr } from "../terminal/outlet.ts";
import { type ApiClient, segment } from "./api-client.ts";
import type { LogPrinter } from "./log-printer.ts";
import { standingOf } from "./run-words.ts";

/** The pause between two looks at a run grows while it is silent. */
const PAUSE_MS = { shortest: 20, longest: 500 };
const LONGEST_OUTAGE = 5 * MINUTE;

const remark = (text: string) => stderr.print([stderr.paint("yellow", inertLine(text))]);

/** Asks again while the server is away. A token that was good a moment ago is refused until its successor is written. */
async function throughOutage<Answer>(ask: () => Promise<Answer>): Promise<Answer> {
  let giveUpAt: number | undefined;
  for (; ; await sleep(SECOND / 2)) {
    try {
      const answer = await ask();
      if (giveUpAt !== undefined) await remark("The server is back.");
      return answer;
    } catch (error) {
      if (!(error instanceof Refusal) || (error.kind !== "unavailable" && error.kind !== "denied")) throw error;
      if (giveUpAt === undefined) await remark(`The server is away. Waiting up to ${formatDuration(LONGEST_OUTAGE)}.`);
      giveUpAt ??= performance.now() + LONGEST_OUTAGE;
      if (performance.now() > giveUpAt) throw error;
    }
  }
}

export function readLog(api: ApiClient, id: string, { lastLine }: LogPrinter): Promise<LogPage> {
  return api.get(`/api/runs/${segment(id)}/log-lines`, { after: lastLine });
}

/**
 * Prints each line of a run's log once, and answers with the run when it has ended. If the log's reader goes, it answers
 * at once with the run as it stands, unless the caller `needsEnd`.
 */
export async function follow(api: ApiClient, id: string, printer: LogPrinter, { needsEnd = false } = {}): Promise<Run> {
  let pause = PAUSE_MS.shortest;
  let lastReason: string | null = null;
  for (;;) {
    const page = await throughOutage(() => readLog(api, id, printer));
    await printer.print(page);
    const isLeaving = printer.outlet.isClosed && !needsEnd;
    if (page.more && !isLeaving) continue;

    const run = await throughOutage(() => api.get<Run>(`/api/runs/${segment(id)}`));
    if (page.ended || isLeaving) return run;
    if (!isActive(run.status)) continue;
    if (run.reason && run.reason !== lastReason) await remark(standingOf(run));
    lastReason = run.reason;
    pause = page.blocks.length > 0 ? PAUSE_MS.shortest : Math.min(PAUSE_MS.longest, pause * 1.5);
    await sleep(pause);
  }
}
