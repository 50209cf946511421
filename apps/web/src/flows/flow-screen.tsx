import "./flows.css";
import type { JobView } from "@belfry/model";
import { useQueries, useQuery } from "@tanstack/react-query";
import { ReactFlowProvider } from "@xyflow/react";
import { isRefusal } from "../api/request.ts";
import { Unread } from "../ui/empty.tsx";
import { Canvas } from "./canvas.tsx";
import { NO_RUN, useFlowAddress } from "./flow-address.ts";
import { FlowInspector } from "./flow-inspector.tsx";
import { flowReads } from "./flow-reads.ts";
import { jobsAhead, stepsOf } from "./flow-run.ts";
import { FlowToolbar } from "./flow-toolbar.tsx";
import { linksOf } from "./links.ts";
import { RunSummary } from "./run-summary.tsx";
import { FlowContext, type ShownFlow } from "./shown-flow.ts";

/** Each costs a request for its recent starts. */
const ROOTS_WITH_HISTORY = 10;

function Flow({ jobs }: { jobs: JobView[] }) {
  const { anchor, search, go } = useFlowAddress();
  const roots = jobs.filter(
    ({ name, after, followers }) => after.length === 0 && (followers.length > 0 || name === anchor),
  );
  const starts = useQueries({ queries: roots.slice(0, ROOTS_WITH_HISTORY).map(({ name }) => flowReads.starts(name)) })
    .flatMap(({ data }) => data ?? [])
    .sort((a, b) => b.dueAt.localeCompare(a.dueAt));

  const flowId = search.run === NO_RUN ? undefined : (search.run ?? starts[0]?.flowId);
  const { data: runs, error } = useQuery({ ...flowReads.runs(flowId ?? ""), enabled: flowId !== undefined });
  const first = runs?.[0];
  if (first && !starts.some((start) => start.flowId === flowId)) starts.push(first);

  const byName = new Map(jobs.map((job) => [job.name, job]));
  const steps = runs && stepsOf(jobs, runs);
  const flow: ShownFlow = {
    jobs: byName,
    links: linksOf(jobs),
    steps,
    ahead: jobsAhead(byName, steps),
    opened: search,
    // A newer start must not take away a log that is being read.
    open: (opened) => go(opened.job ? { ...opened, run: flowId } : opened),
  };
  return (
    <FlowContext value={flow}>
      <div className="split">
        <div className="pane">
          <FlowToolbar roots={roots} starts={starts} />
          {first && <RunSummary first={first} />}
          {error && (
            <p className="flow-summary bad" role="alert">
              {error.message}
            </p>
          )}
          <ReactFlowProvider>
            <Canvas />
          </ReactFlowProvider>
        </div>
        <FlowInspector />
      </div>
    </FlowContext>
  );
}

export function FlowScreen() {
  const { anchor, beside } = useFlowAddress();
  const { data: jobs, error } = useQuery(flowReads.canvas(anchor, beside));
  const isShown = jobs?.some(({ name }) => name === anchor) && !isRefusal(error, "notFound");
  return jobs && isShown ? <Flow key={anchor} jobs={jobs} /> : <Unread error={error} />;
}
