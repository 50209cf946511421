import { plural, type Run, within } from "@belfry/model";
import type { Report } from "../terminal/report.ts";
import { type Cell, table } from "../terminal/table.ts";
import { ownZone, wallTime } from "../terminal/times.ts";
import { wholeNumber } from "../whole-number.ts";
import { ApiClient, type ClientFlags } from "./api-client.ts";
import { colourOfStatus, durationOf } from "./run-words.ts";

export interface RunsFlags extends ClientFlags {
  job?: string;
  status?: string;
  node?: string;
  from?: string;
  until?: string;
  limit: string;
  all?: boolean;
}

function rowOf(run: Run): Cell[] {
  const { id, job, status, count, trigger, dryRun, dueAt, reason } = run;
  return [
    id,
    job,
    { text: count > 1 ? `${status} ×${count}` : status, colour: colourOfStatus(status) },
    dryRun ? "dry run" : trigger,
    wallTime(dueAt),
    durationOf(run) || "-",
    reason ?? "",
  ];
}

async function instantIn(flag: string, text: string | undefined): Promise<string | undefined> {
  if (text === undefined) return undefined;
  const { readInstant } = await import("@belfry/schedule");
  return new Date(within(flag, () => readInstant(text, ownZone()))).toISOString();
}

export async function runs(job: string | undefined, flags: RunsFlags): Promise<Report> {
  const { status, node, limit, all } = flags;
  const most = all ? undefined : wholeNumber("--limit", limit);
  const [from, until] = [await instantIn("--from", flags.from), await instantIn("--until", flags.until)];
  const filter = { job: job ?? flags.job, status, node, from, until };
  const { items, isCut } = await new ApiClient(flags).list<Run>("/api/runs", filter, most);
  const headings = () => ["RUN", "JOB", "STATUS", "TRIGGER", `DUE (${ownZone()})`, "TOOK", "REASON"];
  return {
    data: items,
    lines: () => (items.length === 0 ? [] : table(headings(), items.map(rowOf))),
    remarks: [
      items.length === 0 && "There are no such runs.",
      isCut && `The list was cut after the newest ${plural(items.length, "run")}. Add --limit or --all for more.`,
    ],
  };
}
