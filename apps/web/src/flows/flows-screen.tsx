import { type FlowSummary, plural } from "@belfry/model";
import { useInfiniteQuery, useQuery } from "@tanstack/react-query";
import { Link, useNavigate } from "@tanstack/react-router";
import { Circle, Plus, Workflow } from "lucide-react";
import { useState } from "react";
import { paged, reads } from "../api/reads.ts";
import { NextRun } from "../job/job-state.tsx";
import { Button } from "../ui/buttons.tsx";
import { Empty } from "../ui/empty.tsx";
import { EndlessList } from "../ui/endless-list.tsx";
import { FormDialog } from "../ui/form-dialog.tsx";
import { JOB_STATES, type Look, RUN_STATUSES, StatusLabel } from "../ui/status.tsx";
import { JobNameField, namedJob } from "./job-name-field.tsx";
import "./flows.css";
import { Only } from "../ui/only.tsx";

const FLOW_STATUSES: Record<FlowSummary["status"], Look> = {
  running: { ...RUN_STATUSES.running, word: "Under way" },
  failing: JOB_STATES.failing,
  idle: { word: "Idle", icon: Circle, tone: "muted" },
};

const nameOf = ({ name }: FlowSummary) => name;

function FlowRow({ name, jobs, status }: FlowSummary) {
  const { data: first } = useQuery(reads.job(name));
  return (
    <div className="row flow-row">
      <Link to="/flows/$job" params={{ job: name }} className="row-link clip">
        <strong>{name}</strong>
      </Link>
      <StatusLabel {...FLOW_STATUSES[status]} />
      <span className="muted clip when-wide">{first?.description ?? first?.scheduleText}</span>
      <span className="clip when-wide">{first && <NextRun job={first} />}</span>
      <span className="muted">{plural(jobs, "job")}</span>
    </div>
  );
}

export function FlowsScreen() {
  const flows = useInfiniteQuery(paged<FlowSummary>(["jobs"], "/flows"));
  const [starting, setStarting] = useState(false);
  const navigate = useNavigate();
  return (
    <div className="pane">
      <div className="toolbar">
        <h1>Flows</h1>
        <span className="spring" />
        <Only for="admin">
          <Button look="primary" icon={Plus} shortcut="n" onClick={() => setStarting(true)}>
            New flow
          </Button>
        </Only>
      </div>
      <EndlessList
        label="Flows"
        query={flows}
        keyOf={nameOf}
        heading={
          <div className="flow-row heading">
            <span>Flow</span>
            <span>Status</span>
            <span className="when-wide">First job</span>
            <span className="when-wide">Next start</span>
            <span>Size</span>
          </div>
        }
        empty={
          <Empty
            icon={Workflow}
            title="No job follows another yet"
            text="In a flow, a job starts when another succeeds, fails or ends."
          >
            <Only for="admin">
              <Button onClick={() => setStarting(true)}>Choose the first job</Button>
            </Only>
          </Empty>
        }
      >
        {(flow) => <FlowRow {...flow} />}
      </EndlessList>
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
