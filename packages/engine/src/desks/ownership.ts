import { Refusal, readSource } from "@belfry/model";
import type { JobRow } from "@belfry/store";
import type { Desk } from "./desk.ts";

/** A change from elsewhere would be undone, in silence, when the job's file or module is next read. */
export function refuseIfWatched({ instance }: Desk, job: JobRow, writer: string | null = null): void {
  if (job.deleted || job.source === null || job.source === writer) return;
  if (instance.current.sources.of(job.source).length === 0) return;
  const { kind, name } = readSource(job.source);
  const remedy = writer === null ? "Change it there." : "Take it out there first, or give one of the two another name.";
  throw new Refusal("conflict", `"${job.name}" belongs to the ${kind} ${name}, which Belfry watches. ${remedy}`);
}
