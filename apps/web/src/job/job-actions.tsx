import type { JobView } from "@belfry/model";
import { Link } from "@tanstack/react-router";
import { Copy, Pencil, Play, TextCursorInput, Trash2 } from "lucide-react";
import { useState } from "react";
import { useStartRun } from "../run/start-run.ts";
import { Button, IconButton } from "../ui/buttons.tsx";
import { useMay } from "../ui/may.ts";
import { Only } from "../ui/only.tsx";
import { Shortcut } from "../ui/shortcuts.tsx";
import { DeleteDialog, RenameDialog } from "./job-dialogs.tsx";
import { JobPause } from "./job-state.tsx";
import { useOpenRun } from "./open-run.ts";
import { RunWithDialog } from "./run-with.tsx";

export function JobActions({ job }: { job: JobView }) {
  const { name } = job;
  const start = useStartRun(name, useOpenRun(name));
  const [Dialog, setDialog] = useState<typeof RunWithDialog>();
  const opening = (dialog: typeof RunWithDialog) => () => setDialog(() => dialog);
  const isEditable = useMay("admin") && !job.source?.watched;
  if (!useMay("operator")) return null;
  return (
    <div className="actions job-actions">
      <Button look="primary" shortcut="r" icon={Play} disabled={start.isPending} onClick={() => start.mutate({})}>
        Run now
      </Button>
      <Button onClick={opening(RunWithDialog)}>Run with…</Button>
      {isEditable && (
        <Link to="/jobs/$name/edit" params={{ name }} className="button">
          <Pencil className="when-wide" />
          Edit
          <Shortcut keys="e" />
        </Link>
      )}
      <JobPause job={job} />
      <Only for="admin">
        <Link
          to="/jobs/new"
          search={{ from: name }}
          className="button quiet square"
          aria-label="Duplicate"
          title="Duplicate"
        >
          <Copy />
        </Link>
      </Only>
      {isEditable && <IconButton icon={TextCursorInput} label="Rename" onClick={opening(RenameDialog)} />}
      {isEditable && <IconButton icon={Trash2} label="Delete" onClick={opening(DeleteDialog)} />}
      {Dialog && <Dialog job={job} onClose={() => setDialog(undefined)} />}
    </div>
  );
}
