import type { JobView, Run } from "@belfry/model";
import { useMutation } from "@tanstack/react-query";
import { Play, Plus } from "lucide-react";
import { useState } from "react";
import { TRIGGER_WORDS } from "../run/run-words.ts";
import { startRun } from "../run/start-run.ts";
import { displayZone } from "../time/display-zone.ts";
import { formatInFull } from "../time/format.ts";
import { Button } from "../ui/buttons.tsx";
import { Crumb } from "../ui/crumb.tsx";
import { SelectField } from "../ui/field.tsx";
import { FormDialog } from "../ui/form-dialog.tsx";
import { Only } from "../ui/only.tsx";
import { useSignal } from "../ui/signal.ts";
import { NO_RUN, useFlowAddress } from "./flow-address.ts";
import { JobNameField, namedJob } from "./job-name-field.tsx";

function StartChoice({ starts }: { starts: Run[] }) {
  const { search, go } = useFlowAddress();
  const zone = useSignal(displayZone);
  return (
    <select aria-label="Start shown" value={search.run ?? ""} onChange={({ target }) => go({ run: target.value })}>
      <option value="">Latest start</option>
      <option value={NO_RUN}>No run</option>
      {starts.map(({ flowId, dueAt, trigger }) => (
        <option key={flowId} value={flowId}>
          {formatInFull(Date.parse(dueAt), zone)} · {TRIGGER_WORDS[trigger]}
        </option>
      ))}
    </select>
  );
}

export function FlowToolbar({ roots, starts }: { roots: JobView[]; starts: Run[] }) {
  const { anchor, go, showChanged } = useFlowAddress();
  const [dialog, setDialog] = useState<"add" | "run">();
  const onClose = () => setDialog(undefined);
  const runFrom = async (job: string) => go({ run: (await startRun(job, {})).flowId });
  const run = useMutation({ mutationFn: runFrom });
  const title = roots[0]?.name ?? anchor;

  return (
    <div className="toolbar flow-toolbar">
      <nav aria-label="Where you are">
        <Crumb to="/flows" label="Flows" />
        <h1 className="clip">{title}</h1>
      </nav>
      <StartChoice starts={starts} />
      <Only for="admin">
        <Button icon={Plus} shortcut="n" onClick={() => setDialog("add")}>
          Add job
        </Button>
      </Only>
      <Only for="operator">
        <Button
          look="primary"
          icon={Play}
          disabled={run.isPending}
          onClick={() => (roots.length > 1 ? setDialog("run") : run.mutate(title))}
        >
          Run flow
        </Button>
      </Only>
      {dialog === "add" && (
        <FormDialog
          title="Add a job to the canvas"
          submitLabel="Add"
          onSubmit={async (typed) => showChanged((await namedJob(typed)).name)}
          onClose={onClose}
        >
          <JobNameField label="Existing job" hint="It becomes part of the flow once you link it." />
          <div>
            <Button icon={Plus} onClick={() => go({ add: "job" }).then(onClose)}>
              Create a new job
            </Button>
          </div>
        </FormDialog>
      )}
      {dialog === "run" && (
        <FormDialog
          title="Run the flow"
          submitLabel="Run"
          onSubmit={(typed) => runFrom(typed("job"))}
          onClose={onClose}
        >
          <SelectField
            path="job"
            label="Start with"
            hint="Several jobs of this flow follow no other."
            options={Object.fromEntries(roots.map(({ name }) => [name, name]))}
          />
        </FormDialog>
      )}
    </div>
  );
}
