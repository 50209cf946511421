import type { JobState, JobView } from "@belfry/model";
import type { Colour } from "../terminal/outlet.ts";
import type { Report } from "../terminal/report.ts";
import { type Cell, table } from "../terminal/table.ts";
import { ownZone, wallTime } from "../terminal/times.ts";
import { ApiClient, type ClientFlags } from "./api-client.ts";
import { colourOfStatus } from "./run-words.ts";
import { statusRemarks } from "./status-remarks.ts";

const STATE_COLOURS: Partial<Record<JobState, Colour>> = { failing: "red", paused: "yellow", disabled: "dim" };

function rowOf({ name, state, paused, nextRunAt, lastRun, scheduleText, timezone }: JobView): Cell[] {
  return [
    name,
    { text: paused && state !== "paused" ? `${state}, paused` : state, colour: STATE_COLOURS[state] },
    nextRunAt ? wallTime(nextRunAt) : "-",
    lastRun ? { text: lastRun.status, colour: colourOfStatus(lastRun.status) } : "-",
    nextRunAt && timezone !== ownZone() ? `${scheduleText} (${timezone})` : scheduleText,
  ];
}

export async function ls(words: string[], flags: ClientFlags & { tag?: string; state?: string }): Promise<Report> {
  const api = new ApiClient(flags);
  const filter = { q: words.join(" ") || undefined, tag: flags.tag, state: flags.state };
  const { items } = await api.list<JobView>("/api/jobs", filter);
  // A job that recovers between two pages moves down the list, and comes twice.
  const jobs = [...new Map(items.map((job) => [job.name, job])).values()];
  const none = Object.values(filter).some(Boolean)
    ? "No job matches."
    : 'There are no jobs yet. "belfry apply" and "belfry import" bring some.';
  return {
    data: jobs,
    lines() {
      if (jobs.length === 0) return [];
      const rows = jobs.map(rowOf);
      return table(["JOB", "STATE", `NEXT RUN (${ownZone()})`, "LAST RUN", "SCHEDULE"], rows);
    },
    remarks: [
      jobs.length === 0 && none,
      ...jobs.flatMap(({ name, problem, warning }) => [problem, warning].map((text) => text && `${name}: ${text}`)),
      ...(await statusRemarks(api)),
    ],
  };
}
