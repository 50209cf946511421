import type { ModuleView, StartedRuns } from "@belfry/model";
import { useMutation } from "@tanstack/react-query";
import { Link } from "@tanstack/react-router";
import { Play } from "lucide-react";
import { useState } from "react";
import { at, request } from "../api/request.ts";
import { Time } from "../time/times.tsx";
import { Button } from "../ui/buttons.tsx";
import { StatusLabel } from "../ui/status.tsx";
import { toast } from "../ui/toasts.tsx";
import { SOURCE_STATES } from "./source-states.ts";

type Method = ModuleView["methods"][number];

function Options({ label, methods }: { label: string; methods: Method[] }) {
  if (methods.length === 0) return null;
  return (
    <optgroup label={label}>
      {methods.map(({ name, expressions }) => (
        <option key={name} value={name}>
          {expressions.length > 0 ? `${name} (${expressions.join("; ")})` : name}
        </option>
      ))}
    </optgroup>
  );
}

function Timing({ job, expressions, scheduleText, nextRunAt }: Method) {
  return (
    <p className="module-timing muted">
      {expressions.length > 0 ? scheduleText : "On demand"}
      {nextRunAt && (
        <>
          {" · Next: "}
          <Time at={nextRunAt} />
        </>
      )}
      {job && (
        <>
          {" · "}
          <Link to="/" search={{ job }} aria-label={`Open the job ${job}`}>
            Open the job
          </Link>
        </>
      )}
    </p>
  );
}

interface ModuleRowProps {
  module: ModuleView;
  onStarted(runId: string): void;
}

function Execute({ module: { name, methods }, onStarted }: ModuleRowProps) {
  const [chosen, setChosen] = useState("");
  const execute = useMutation({
    mutationFn: (method: string) => request<StartedRuns>("POST", at`/modules/${name}/execute`, { method }),
    onSuccess({ id, runs }) {
      if (runs.length > 1) toast(`This is the first of ${runs.length} runs. The job's history has the others.`);
      onStarted(id);
    },
    meta: { awaitsSocket: true },
  });
  const scheduled = methods.filter(({ expressions }) => expressions.length > 0);
  const others = methods.filter(({ expressions }) => expressions.length === 0);
  // A redeploy may take the chosen method away.
  const method = methods.find((each) => each.name === chosen) ?? scheduled[0] ?? others[0];
  if (!method) return null;
  return (
    <>
      <div className="module-execute">
        <select aria-label={`Method of ${name}`} value={method.name} onChange={({ target }) => setChosen(target.value)}>
          <Options label="Cron methods" methods={scheduled} />
          <Options label="Other methods" methods={others} />
        </select>
        {/* Not disabled meanwhile, which would take the focus from it. */}
        <Button icon={Play} onClick={() => execute.isPending || execute.mutate(method.name)}>
          Execute
        </Button>
      </div>
      <Timing {...method} />
    </>
  );
}

export function ModuleRow({ module, onStarted }: ModuleRowProps) {
  const { name, state, problem, loadedAt, nodes } = module;
  const look = SOURCE_STATES[state];
  return (
    <section className="module" aria-label={name}>
      <header>
        <h2 className="clip">{name}</h2>
        <StatusLabel {...look} />
      </header>
      <p className="module-origin muted">
        {nodes.length === 0 && "Built in"}
        {loadedAt && (
          <>
            On {nodes.join(", ")} · Loaded: <Time at={loadedAt} />
          </>
        )}
      </p>
      <Execute module={module} onStarted={onStarted} />
      {problem && <pre className={`callout ${look.tone}`}>{problem}</pre>}
    </section>
  );
}
