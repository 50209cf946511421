import type { JobView, Run } from "@belfry/model";
import { Bug } from "lucide-react";
import { at } from "../api/request.ts";
import { Button } from "../ui/buttons.tsx";
import { askToConfirm } from "../ui/confirm.tsx";
import { Fact, JsonSection, Section } from "../ui/facts.tsx";
import { useMay } from "../ui/may.ts";
import { startRuns } from "./start-run.ts";

/** What a debug run adds to the log, for the actions to which it adds anything. */
const DEBUG_ADDS: Partial<Record<JobView["action"]["type"], string>> = {
  http: "the headers and bodies of the request and the response",
  hornbill: "the headers and bodies of the request and the response",
  command: "the command as it is executed",
  module: "the call with its arguments",
};

function requestOf({ action }: JobView): string | undefined {
  if (action.type === "http") return `${action.method} ${action.url}`;
  if (action.type === "hornbill") return `${action.service}::${action.method}`;
  if (action.type === "module") return `${action.module}.${action.method}`;
  return action.type === "command" ? (action.run ?? action.argv?.join(" ")) : undefined;
}

interface RunExchangeProps {
  run: Run;
  job: JobView | undefined;
  onStarted(id: string): void;
}

/** What went out and what came back, as far as the run recorded it. */
export function RunExchange({ run, job, onStarted }: RunExchangeProps) {
  const { params, statusCode, exitCode } = run;
  const adds = useMay("admin") && job && run.finishedAt && DEBUG_ADDS[job.action.type];
  const askToDebug = () =>
    askToConfirm({
      title: `Run ${run.job} again, with debug?`,
      text: `This starts the job as it is now, with this run's slot and parameters, and logs ${adds}. Secrets stay hidden.`,
      submitLabel: "Run",
      onSubmit: async () => onStarted((await startRuns(at`/runs/${run.id}/rerun`, { debug: true })).id),
    });
  return (
    <>
      {/* A later revision would show a request that this run never made. */}
      <JsonSection
        title="Request, as the job has it"
        value={(job?.revision === run.revision && requestOf(job)) || ""}
      />
      <JsonSection title="Parameters" value={params} />
      {(statusCode ?? exitCode) !== null && (
        <Section title="Response">
          <dl className="facts">
            <Fact label="HTTP status">{statusCode}</Fact>
            <Fact label="Exit code">{exitCode}</Fact>
          </dl>
        </Section>
      )}
      <JsonSection title="Output" value={run.output} />
      {adds && (
        <div className="actions">
          <Button icon={Bug} onClick={askToDebug}>
            Debug run…
          </Button>
          <p className="note">It logs {adds}.</p>
        </div>
      )}
    </>
  );
}
