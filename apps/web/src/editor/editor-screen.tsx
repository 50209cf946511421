import { useQuery } from "@tanstack/react-query";
import { useParams, useSearch } from "@tanstack/react-router";
import { reads } from "../api/reads.ts";
import { isRefusal } from "../api/request.ts";
import { Unread } from "../ui/empty.tsx";
import { documentOf } from "./draft/draft.ts";
import { Editor } from "./editor.tsx";

export { Editor };

function Duplicate({ of }: { of: string }) {
  const { data: job, error } = useQuery(reads.job(of));
  if (!job) return <Unread error={error} />;
  return <Editor seed={{ key: `from ${of}`, document: { ...documentOf(job), name: `${of}-copy` } }} />;
}

export function NewJobScreen() {
  const { from, after, on = "success" } = useSearch({ from: "/jobs/new" });
  if (from) return <Duplicate key={from} of={from} />;
  const seed = after ? { key: `after ${after} ${on}`, document: { after: [{ job: after, on }] } } : undefined;
  return <Editor key={seed?.key} seed={seed} />;
}

export function EditJobScreen() {
  const { name } = useParams({ from: "/jobs/$name/edit" });
  const { data: job, error } = useQuery(reads.job(name));
  return job ? <Editor key={name} job={job} deleted={isRefusal(error, "notFound")} /> : <Unread error={error} />;
}
