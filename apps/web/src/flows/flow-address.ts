import { useNavigate, useParams, useSearch } from "@tanstack/react-router";

/** What the inspector shows: a job's log, a job's editor, a link, or a new link `from` a job `on` an outcome. */
export interface Opened {
  job?: string;
  log?: string;
  edit?: string;
  add?: string;
  link?: string;
  from?: string;
  on?: string;
}

export interface FlowSearch extends Opened {
  /** A flow id, or `NO_RUN`. Without it, the latest start is shown. */
  run?: string;
  /** Jobs that are on the canvas even if nothing links them to the flow, with commas between. */
  with?: string;
}

export const NO_RUN = "none";

export function useFlowAddress() {
  const { job: anchor } = useParams({ from: "/flows/$job" });
  const search = useSearch({ from: "/flows/$job" });
  const navigate = useNavigate({ from: "/flows/$job" });
  const beside = search.with?.split(",") ?? [];
  const go = (next: FlowSearch) => navigate({ search: (now) => ({ run: now.run, with: now.with, ...next }) });
  return {
    anchor,
    search,
    beside,
    /** Closes whatever `next` does not name. */
    go,
    /** After a change to the flow, which no earlier run would fit. */
    showChanged: (...keptJobs: string[]) =>
      go({ run: NO_RUN, with: [...new Set([...beside, ...keptJobs])].filter((name) => name !== anchor).join(",") }),
  };
}
