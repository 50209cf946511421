import {
  type BulkResult,
  didYouMean,
  invalidAt,
  type JobCounts,
  type JobView,
  type Page,
  plural,
  quote,
  type Status,
  type TagCount,
} from "@belfry/model";
import { inertLine } from "../terminal/inert.ts";
import type { Report } from "../terminal/report.ts";
import { ApiClient, type ClientFlags, segment } from "./api-client.ts";
import { statusRemarks } from "./status-remarks.ts";

type Verb = "pause" | "resume";

const DONE = { pause: "Paused", resume: "Resumed" };

async function oneJob(api: ApiClient, verb: Verb, name: string): Promise<Report> {
  const job = await api.post<JobView>(`/api/jobs/${segment(name)}/${verb}`);
  return {
    data: job,
    lines: () => [inertLine(`${DONE[verb]} ${job.name}.`)],
    remarks:
      verb === "pause" ? [] : [!job.enabled && "It is disabled, so it has no slots.", ...(await statusRemarks(api))],
  };
}

async function tagged(api: ApiClient, verb: Verb, tag: string): Promise<Report> {
  const { items } = await api.get<Page<TagCount>>("/api/tags");
  const total = items.find((each) => each.tag === tag)?.jobs;
  if (total === undefined) {
    const near = didYouMean(
      tag,
      items.map((each) => each.tag),
    );
    throw invalidAt("--tag", `No job has the tag ${quote(tag)}.${near}`);
  }
  const result = await api.post<BulkResult>(`/api/bulk/jobs/${verb}`, { filter: { tag } });
  const rest = total - result.done.length;
  const already = rest > 0 ? ` ${plural(rest, "other")} needed no change.` : "";
  return {
    data: result,
    lines: () => [inertLine(`${DONE[verb]} ${plural(result.done.length, "job")} tagged ${quote(tag)}.${already}`)],
    remarks: verb === "pause" ? [] : await statusRemarks(api),
  };
}

async function everything(api: ApiClient, verb: Verb): Promise<Report> {
  const status = await api.post<Status>(`/api/${verb}`);
  if (verb === "pause") return { data: status, lines: () => ["Paused everything. What is running will finish."] };
  const { paused } = (await api.get<JobCounts>("/api/job-counts")).states;
  return {
    data: status,
    lines: () => ["Ended the global pause."],
    remarks: [paused > 0 && 'Jobs that were paused by name or tag stay so. "belfry ls --state paused" lists them.'],
  };
}

export function setPaused(verb: Verb, job: string | undefined, flags: ClientFlags & { tag?: string; all?: boolean }) {
  const { tag, all } = flags;
  if ([job, tag, all].filter((choice) => choice !== undefined).length !== 1) {
    throw invalidAt("", `Say what to ${verb}, with just one of: a job's name, --tag TAG, or --all.`);
  }
  const api = new ApiClient(flags);
  if (job !== undefined) return oneJob(api, verb, job);
  return tag === undefined ? everything(api, verb) : tagged(api, verb, tag);
}
