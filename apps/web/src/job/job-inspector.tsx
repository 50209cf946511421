import "./job.css";
import { useQuery } from "@tanstack/react-query";
import { Link } from "@tanstack/react-router";
import { Pencil, Play, TextCursorInput, Trash2 } from "lucide-react";
import { useState } from "react";
import { reads } from "../api/reads.ts";
import { isRefusal } from "../api/request.ts";
import { useStartRun } from "../run/start-run.ts";
import { Button, IconButton } from "../ui/buttons.tsx";
import { Unread } from "../ui/empty.tsx";
import { Shortcut } from "../ui/shortcuts.tsx";
import { jobLook, StatusLabel } from "../ui/status.tsx";
import { Tabs } from "../ui/tabs.tsx";
import { DeleteDialog, RenameDialog, RunWithDialog } from "./job-dialogs.tsx";
import { JobHistory } from "./job-history.tsx";
import { JobOverview } from "./job-overview.tsx";
import { JobRevisions } from "./job-revisions.tsx";
import { JobPause } from "./job-state.tsx";
import { useOpenRun } from "./open-run.ts";

export const JOB_TABS = {
  overview: { label: "Overview", Content: JobOverview },
  history: { label: "History", Content: JobHistory },
  revisions: { label: "Revisions", Content: JobRevisions },
};
export type JobTab = keyof typeof JOB_TABS;

export function JobInspector({ name, tab }: { name: string; tab: JobTab }) {
  const { data: job, error } = useQuery(reads.job(name));
  const start = useStartRun(name, useOpenRun(name));
  const [dialog, setDialog] = useState<"runWith" | "rename" | "delete">();
  if (!job || isRefusal(error, "notFound")) return <Unread error={error} />;

  const { Content } = JOB_TABS[tab];
  const dialogProps = { job, onClose: () => setDialog(undefined) };
  return (
    <>
      <header className="item-header">
        <h2 className="clip">{job.name}</h2>
        <StatusLabel {...jobLook(job)} />
      </header>
      <div className="actions job-actions">
        <Button look="primary" shortcut="r" icon={Play} disabled={start.isPending} onClick={() => start.mutate({})}>
          Run now
        </Button>
        <Button onClick={() => setDialog("runWith")}>Run with…</Button>
        <Link to="/jobs/$name/edit" params={{ name }} className="button">
          <Pencil />
          Edit
          <Shortcut keys="e" />
        </Link>
        <JobPause job={job} />
        <IconButton icon={TextCursorInput} label="Rename" onClick={() => setDialog("rename")} />
        <IconButton icon={Trash2} label="Delete" onClick={() => setDialog("delete")} />
      </div>
      <Tabs label="About this job" tabs={JOB_TABS} current={tab} />
      <Content job={job} />
      {dialog === "runWith" && <RunWithDialog {...dialogProps} />}
      {dialog === "rename" && <RenameDialog {...dialogProps} />}
      {dialog === "delete" && <DeleteDialog {...dialogProps} />}
    </>
  );
}
