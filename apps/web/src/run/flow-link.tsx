import { Link } from "@tanstack/react-router";
import { Workflow } from "lucide-react";

/** To a job's flow on the canvas; with `flowId`, to one start of it. */
export function FlowLink({ job, flowId }: { job: string; flowId?: string }) {
  return (
    <Link to="/flows/$job" params={{ job }} search={{ run: flowId }} className="button">
      <Workflow />
      Show the flow
    </Link>
  );
}
