import { invalidAt, type JobView, within } from "@belfry/model";
import { useNavigate } from "@tanstack/react-router";
import { at, expecting, isRefusal, request } from "../api/request.ts";
import { startRun } from "../run/start-run.ts";
import { CheckField, TextField } from "../ui/field.tsx";
import type { Typed } from "../ui/form.tsx";
import { FormDialog } from "../ui/form-dialog.tsx";
import { readJson, showJson } from "../ui/typed-values.ts";
import { useOpenRun } from "./open-run.ts";

interface JobDialogProps {
  job: JobView;
  onClose(): void;
}

function useOpenJob() {
  const navigate = useNavigate({ from: "/" });
  return (job: string | undefined) => navigate({ search: (search) => ({ ...search, job }), replace: true });
}

export function RunWithDialog({ job, onClose }: JobDialogProps) {
  const openRun = useOpenRun(job.name);
  async function start(typed: Typed) {
    const params = within("params", () => readJson(typed("params")));
    const run = await startRun(job.name, { params, dryRun: !!typed("dryRun"), debug: !!typed("debug") });
    openRun(run.id);
  }
  return (
    <FormDialog title={`Run ${job.name}`} submitLabel="Run" onSubmit={start} onClose={onClose}>
      <TextField
        path="params"
        label="Parameters"
        hint="JSON, for this run only."
        code
        rows={4}
        defaultValue={showJson(job.params)}
      />
      <CheckField path="dryRun" label="Dry run" hint="Log what would be done, and do nothing." />
      <CheckField path="debug" label="Debug" hint="Log the request and the response." />
    </FormDialog>
  );
}

export function RenameDialog({ job, onClose }: JobDialogProps) {
  const openJob = useOpenJob();
  async function rename(typed: Typed) {
    const renamed = await request<JobView>("POST", at`/jobs/${job.name}/rename`, { name: typed("name") }).catch(
      (error) => {
        throw isRefusal(error, "conflict") ? invalidAt("name", error.message) : error;
      },
    );
    await openJob(renamed.name);
  }
  return (
    <FormDialog title={`Rename ${job.name}`} submitLabel="Rename" onSubmit={rename} onClose={onClose}>
      <TextField path="name" label="New name" hint="Its history moves with it." defaultValue={job.name} />
    </FormDialog>
  );
}

export function DeleteDialog({ job, onClose }: JobDialogProps) {
  const openJob = useOpenJob();
  async function remove() {
    await request("DELETE", at`/jobs/${job.name}`, undefined, expecting(job.revision));
    await openJob(undefined);
  }
  return (
    <FormDialog title={`Delete ${job.name}?`} submitLabel="Delete" danger onSubmit={remove} onClose={onClose}>
      <p className="muted">Queued runs are cancelled and running ones finish. Its history stays under Runs.</p>
    </FormDialog>
  );
}
