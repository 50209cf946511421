import type { JobView } from "@belfry/model";
import { useNavigate } from "@tanstack/react-router";
import { at, atName, expecting, request } from "../api/request.ts";
import { TextField } from "../ui/field.tsx";
import type { Typed } from "../ui/form.tsx";
import { FormDialog } from "../ui/form-dialog.tsx";
import { useIsJobPage } from "./open-run.ts";

export interface JobDialogProps {
  job: JobView;
  onClose(): void;
}

/** Shows another job, or none, in place of the one that is gone. */
function useOpenJob() {
  const navigate = useNavigate();
  const isPage = useIsJobPage();
  return (job: string | undefined) => {
    if (!isPage) return navigate({ to: ".", search: (search): object => ({ ...search, job }), replace: true });
    if (!job) return navigate({ to: "/", replace: true });
    return navigate({ to: "/jobs/$name", params: { name: job }, search: true, replace: true });
  };
}

export function RenameDialog({ job, onClose }: JobDialogProps) {
  const openJob = useOpenJob();
  async function rename(typed: Typed) {
    const renamed = await request<JobView>("POST", at`/jobs/${job.name}/rename`, { name: typed("name") }).catch(atName);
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
