import type {
  Calendar,
  JobCounts,
  JobQuery,
  JobView,
  NodeView,
  Page,
  Preview,
  QueueView,
  Revision,
  Run,
  RunQuery,
  SecretView,
  Settings,
  Status,
  TagCount,
  VariableView,
} from "@belfry/model";
import { infiniteQueryOptions, queryOptions } from "@tanstack/react-query";
import { followServerClock } from "../time/clock.ts";
import { at, request, toQueryString } from "./request.ts";

/** Every key starts with what it depends on: the instance, any job, one job or one run. */
export type Subject = ["instance"] | ["jobs"] | ["job", string] | ["run", string];

type Filter = Record<string, string | number | undefined>;

export function one<Answer>(subject: Subject, path: string) {
  return queryOptions({ queryKey: [...subject, path], queryFn: () => request<Answer>("GET", path) });
}

export function paged<Item>(subject: Subject, path: string, filter: Filter = {}) {
  return infiniteQueryOptions({
    queryKey: [...subject, path, filter],
    queryFn: ({ pageParam }) => request<Page<Item>>("GET", path + toQueryString({ ...filter, cursor: pageParam })),
    initialPageParam: "",
    getNextPageParam: (page) => page.cursor,
    select: ({ pages }) => pages.flatMap((page) => page.items),
  });
}

export function whole<Item>(subject: Subject, path: string, filter: Filter = {}) {
  return queryOptions({
    queryKey: [...subject, path, "whole", filter],
    async queryFn() {
      const items: Item[] = [];
      let cursor: string | null = "";
      while (cursor !== null) {
        const page: Page<Item> = await request("GET", path + toQueryString({ ...filter, limit: 1000, cursor }));
        items.push(...page.items);
        cursor = page.cursor;
      }
      return items;
    },
  });
}

export const reads = {
  status: queryOptions({
    queryKey: ["instance", "/status"],
    async queryFn() {
      const askedAt = Date.now();
      const status = await request<Status>("GET", "/status");
      followServerClock(Date.parse(status.now), askedAt);
      return status;
    },
  }),
  settings: one<Settings>(["instance"], "/settings"),
  calendars: whole<Calendar>(["instance"], "/calendars"),
  variables: whole<VariableView>(["instance"], "/vars"),
  secrets: whole<SecretView>(["instance"], "/secrets"),
  nodeNames: {
    ...whole<NodeView>(["instance"], "/nodes"),
    select: (nodes: NodeView[]) => nodes.map(({ name }) => name),
  },
  // Their counts change with every run.
  nodes: whole<NodeView>(["jobs"], "/nodes"),
  queues: whole<QueueView>(["jobs"], "/queues"),
  tags: { ...one<Page<TagCount>>(["jobs"], "/tags"), select: ({ items }: Page<TagCount>) => items },
  jobCounts: one<JobCounts>(["jobs"], "/job-counts"),
  jobs: (filter: Partial<JobQuery>) => paged<JobView>(["jobs"], "/jobs", { limit: 30, ...filter }),
  job: (name: string) => one<JobView>(["job", name], at`/jobs/${name}`),
  revisions: (name: string) => paged<Revision>(["job", name], at`/jobs/${name}/revisions`),
  upcoming: ({ name, schedules, timezone, nextRunAt }: JobView) =>
    queryOptions({
      queryKey: ["instance", name, schedules, timezone, nextRunAt],
      queryFn: () => request<Preview>("POST", "/schedules/preview", { schedules, timezone, job: name }),
    }),
  runs: (filter: Partial<RunQuery>) => paged<Run>(filter.job ? ["job", filter.job] : ["jobs"], "/runs", filter),
  approvals: {
    ...whole<Run>(["jobs"], "/runs", { waitingFor: "approval" }),
    select: (runs: Run[]) => runs.toReversed(),
  },
  run: (id: string) => one<Run>(["run", id], at`/runs/${id}`),
};
