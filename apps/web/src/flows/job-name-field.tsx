import { invalidAt, type JobView } from "@belfry/model";
import { useId, useState } from "react";
import { at, isRefusal, request } from "../api/request.ts";
import { JobNames } from "../job/job-names.tsx";
import { TextField } from "../ui/field.tsx";
import type { Typed } from "../ui/form.tsx";
import { readName } from "../ui/typed-values.ts";

/** Takes the name of a job that exists, and suggests some. */
export function JobNameField({ label, hint }: { label: string; hint?: string }) {
  const [typed, setTyped] = useState("");
  const list = useId();
  return (
    <>
      <TextField
        path="name"
        {...{ label, hint, list }}
        required
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <JobNames id={list} typed={typed} />
    </>
  );
}

export async function namedJob(typed: Typed): Promise<JobView> {
  try {
    return await request("GET", at`/jobs/${readName(typed("name").trim(), "job")}`);
  } catch (error) {
    throw isRefusal(error, "notFound") ? invalidAt("name", error.message) : error;
  }
}
