import type { JobView } from "@belfry/model";
import { createContext, use } from "react";
import type { Opened } from "./flow-address.ts";
import type { Steps } from "./flow-run.ts";
import type { Link } from "./links.ts";

export interface ShownFlow {
  jobs: Map<string, JobView>;
  links: Link[];
  /** Absent while no run is shown. */
  steps?: Steps;
  ahead: Set<string>;
  opened: Opened;
  open(opened: Opened): void;
}

export const FlowContext = createContext<ShownFlow | null>(null);

export function useShownFlow(): ShownFlow {
  const flow = use(FlowContext);
  if (!flow) throw new Error("The parts of a canvas must stand inside the flow's screen.");
  return flow;
}
