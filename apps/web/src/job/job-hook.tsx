import type { Hook, JobView } from "@belfry/model";
import { useQuery } from "@tanstack/react-query";
import { BASE_PATH } from "../api/base-path.ts";
import { reads } from "../api/reads.ts";
import { at } from "../api/request.ts";
import { Copyable } from "../ui/copyable.tsx";
import { Section } from "../ui/facts.tsx";
import { exampleRequest } from "./example-request.ts";

export function useHookUrl(job: string): string {
  const { data: settings } = useQuery(reads.settings);
  return (settings?.publicUrl ?? location.origin + BASE_PATH).replace(/\/+$/, "") + at`/hooks/${job}`;
}

export function JobHook({ job, hook }: { job: JobView; hook: Hook }) {
  const url = useHookUrl(job.name);
  const isHeartbeat = job.action.type === "heartbeat";
  return (
    <Section title={isHeartbeat ? "Ping URL" : "Hook"}>
      <Copyable noun="URL" text={url} />
      <Copyable noun="example request" text={exampleRequest(url, hook, isHeartbeat ? undefined : job.params)} />
      <p className="note">
        Each shell variable stands for the secret or variable of that name.{" "}
        {isHeartbeat ? "Add ?status=failure to report a failure." : "A request sets only the job's own parameters."}
      </p>
    </Section>
  );
}
