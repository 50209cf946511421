import type { JobView } from "@belfry/model";
import { useMutation } from "@tanstack/react-query";
import { Link } from "@tanstack/react-router";
import { FileText, Lock } from "lucide-react";
import { Button } from "../ui/buttons.tsx";
import { useDraft } from "./draft/use-draft.ts";
import { onTopOf } from "./draft/views.ts";

export function SourceBanner({ job: { name, source } }: { job: JobView }) {
  if (source?.watched) {
    return (
      <div className="banner">
        <Lock />
        <span>
          This job belongs to the {source.kind} <code>{source.name}</code>, which Belfry watches. Change it there.
        </span>
        <Link to="/jobs/new" search={{ from: name }} className="button">
          Duplicate
        </Link>
      </div>
    );
  }
  if (source?.kind !== "file") return null;
  return (
    <div className="banner">
      <FileText />
      <span>
        This job came from <code>{source.name}</code>. The next apply of that file overwrites what you change here.
      </span>
    </div>
  );
}

export function DraftBanner({ job, deleted, onDiscard }: { job?: JobView; deleted: boolean; onDiscard(): void }) {
  const { draft, restored, transform } = useDraft();
  const catchUp = useMutation({ mutationFn: (newer: JobView) => transform((mine) => onTopOf(newer, mine)) });
  const overtaken = job && draft.base?.revision !== job.revision;
  if (!deleted && !overtaken && !restored) return null;
  return (
    <div className="banner" role="status">
      {deleted ? (
        <span>Someone else deleted or renamed this job. Saving creates it anew.</span>
      ) : overtaken ? (
        <>
          <span>Someone else saved revision {job.revision} while you were editing.</span>
          <Button onClick={() => catchUp.mutate(job)}>Put my changes on top</Button>
        </>
      ) : (
        <span>These are your unsaved changes from earlier.</span>
      )}
      {!deleted && <Button onClick={onDiscard}>Discard my changes</Button>}
    </div>
  );
}
