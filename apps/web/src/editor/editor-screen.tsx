import "./editor.css";
import { invalidAt, type JobView, quote, Refusal } from "@belfry/model";
import { useQuery } from "@tanstack/react-query";
import { Link, useNavigate, useParams } from "@tanstack/react-router";
import { ChevronRight } from "lucide-react";
import { queryClient } from "../api/query-client.ts";
import { reads } from "../api/reads.ts";
import { at, expecting, isRefusal, request } from "../api/request.ts";
import { Button } from "../ui/buttons.tsx";
import { Unread } from "../ui/empty.tsx";
import { Form } from "../ui/form.tsx";
import { readName } from "../ui/typed-values.ts";
import { ActionFields } from "./action-fields.tsx";
import { AfterFields } from "./after-fields.tsx";
import { type Draft, entryOf, linesOf, toJob } from "./draft.ts";
import { JobText } from "./draft-fields.tsx";
import { HookFields } from "./hook-fields.tsx";
import { PolicyFields } from "./policy-fields.tsx";
import { ScheduleFields } from "./schedule-fields.tsx";
import { readLines } from "./schedule-lines.ts";
import { DraftContext, useDraft, useKeptDraft } from "./use-draft.ts";

async function save(draft: Draft, revision: number | undefined): Promise<JobView> {
  const name = readName(String(entryOf(draft, "name")), "job");
  const job = toJob(draft, await readLines(linesOf(draft)));
  try {
    return await request("PUT", at`/jobs/${name}`, job, expecting(revision));
  } catch (error) {
    if (!isRefusal(error, "stale")) throw error;
    if (revision === undefined)
      throw invalidAt("name", `There is a job named ${quote(name)} already. Choose another name.`);
    await queryClient.invalidateQueries(reads.job(name));
    throw new Refusal("stale", "Not saved: someone else changed this job. What you typed is still here.");
  }
}

function DraftBanner({ job, deleted }: { job?: JobView; deleted: boolean }) {
  const { draft, restored, change, discard } = useDraft();
  const overtaken = job && draft.base?.revision !== job.revision;
  if (!deleted && !overtaken && !restored) return null;
  return (
    <div className="banner" role="status">
      {deleted ? (
        <span>Someone else deleted or renamed this job. Saving creates it anew.</span>
      ) : overtaken ? (
        <>
          <span>Someone else saved revision {job.revision} while you were editing.</span>
          <Button onClick={() => change({ base: job })}>Put my changes on top</Button>
        </>
      ) : (
        <span>These are your unsaved changes from earlier.</span>
      )}
      {!deleted && <Button onClick={discard}>Discard my changes</Button>}
    </div>
  );
}

interface EditorProps {
  job?: JobView;
  deleted?: boolean;
  /** For an editor that stands beside something, and so leads to no other page. */
  inPlace?: { saved(name: string): Promise<void>; close(): void };
}

export function Editor({ job, deleted = false, inPlace }: EditorProps) {
  const editing = useKeptDraft(job);
  const { draft, discard } = editing;
  const navigate = useNavigate();

  async function saveAndShow() {
    const saved = await save(draft, deleted ? undefined : draft.base?.revision);
    queryClient.setQueryData(reads.job(saved.name).queryKey, saved);
    discard();
    await (inPlace ? inPlace.saved(saved.name) : navigate({ to: "/", search: { job: saved.name } }));
  }

  function cancel() {
    discard();
    if (inPlace) inPlace.close();
    else void navigate({ to: "/", search: { job: job?.name } });
  }

  return (
    <DraftContext value={editing}>
      <Form
        className="editor"
        onSubmit={saveAndShow}
        footer={({ busy }) => (
          <>
            <Button onClick={cancel}>Cancel</Button>
            <Button type="submit" look="primary" disabled={busy}>
              {job ? "Save" : "Create job"}
            </Button>
          </>
        )}
      >
        <header className="item-header">
          <Link to="/" className="muted">
            Jobs
          </Link>
          <ChevronRight className="muted" />
          <h1 className="clip">{job ? `Edit ${job.name}` : "New job"}</h1>
        </header>
        <DraftBanner job={job} deleted={deleted} />
        <div className="scroller">
          <div className="editor-body">
            <div className="fields">
              <h2>What to do</h2>
              <div className="side-by-side">
                <JobText
                  path="name"
                  label="Name"
                  placeholder="erp.sync"
                  readOnly={!!job}
                  hint={job && "To change it, use Rename in the job's pane."}
                />
                <JobText path="tags" label="Tags" placeholder="erp, nightly" />
              </div>
              <JobText path="description" label="Description" rows={1} />
              <ActionFields />
            </div>
            <div className="fields">
              <h2>When</h2>
              <ScheduleFields />
              <AfterFields />
              <HookFields />
              <div className="folds">
                <PolicyFields />
              </div>
            </div>
          </div>
        </div>
      </Form>
    </DraftContext>
  );
}

export const NewJobScreen = () => <Editor />;

export function EditJobScreen() {
  const { name } = useParams({ from: "/jobs/$name/edit" });
  const { data: job, error } = useQuery(reads.job(name));
  return job ? <Editor key={name} job={job} deleted={isRefusal(error, "notFound")} /> : <Unread error={error} />;
}
