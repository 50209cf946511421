import { useQuery } from "@tanstack/react-query";
import { Link, useNavigate } from "@tanstack/react-router";
import { Plus, Workflow } from "lucide-react";
import { useState } from "react";
import { reads } from "../api/reads.ts";
import { Button } from "../ui/buttons.tsx";
import { formatCount } from "../ui/counts.ts";
import { Empty, Unread } from "../ui/empty.tsx";
import { FormDialog } from "../ui/form-dialog.tsx";
import { flowReads } from "./flow-reads.ts";
import { JobNameField, namedJob } from "./job-name-field.tsx";
import "./flows.css";

function FirstJob({ name }: { name: string }) {
  const { data: job } = useQuery(reads.job(name));
  return (
    <span className="muted clip when-wide">{job?.description ?? (job?.schedules.length ? job.scheduleText : "")}</span>
  );
}

/** Past this many flows, a request for each one's first job would cost more than its words give. */
const DESCRIBED_FLOWS = 50;

export function FlowsScreen() {
  const { data: flows, error } = useQuery(flowReads.list);
  const [starting, setStarting] = useState(false);
  const navigate = useNavigate();
  if (!flows) return <Unread error={error} />;
  return (
    <div className="pane">
      <div className="toolbar">
        <h1>Flows</h1>
        <span className="spring" />
        <Button look="primary" icon={Plus} onClick={() => setStarting(true)}>
          New flow
        </Button>
      </div>
      {flows.length === 0 ? (
        <Empty
          icon={Workflow}
          title="No job follows another yet"
          text="In a flow, a job starts when another succeeds, fails or ends."
        >
          <Button onClick={() => setStarting(true)}>Choose the first job</Button>
        </Empty>
      ) : (
        <ul className="scroller" aria-label="Flows">
          {flows.map(({ name, jobs }, index) => (
            <li key={name} className="row flow-row">
              <Workflow className="muted" />
              <Link to="/flows/$job" params={{ job: name }} className="row-link clip">
                <strong>{name}</strong>
              </Link>
              {index < DESCRIBED_FLOWS && <FirstJob name={name} />}
              <span className="muted">{formatCount(jobs)} jobs</span>
            </li>
          ))}
        </ul>
      )}
      {starting && (
        <FormDialog
          title="New flow"
          submitLabel="Open the canvas"
          onSubmit={async (typed) => navigate({ to: "/flows/$job", params: { job: (await namedJob(typed)).name } })}
          onClose={() => setStarting(false)}
        >
          <JobNameField label="First job" hint="Any job that you have. You add what follows it on the canvas." />
        </FormDialog>
      )}
    </div>
  );
}
