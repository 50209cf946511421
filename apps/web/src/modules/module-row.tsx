import type { ModuleView } from "@belfry/model";
import { Link } from "@tanstack/react-router";
import { Play } from "lucide-react";
import { useState } from "react";
import { at } from "../api/request.ts";
import { startRuns, useStart } from "../run/start-run.ts";
import { Time } from "../time/times.tsx";
import { Button } from "../ui/buttons.tsx";
import { useMay } from "../ui/may.ts";
import { StatusLabel } from "../ui/status.tsx";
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
  const execute = useStart((method: string) => startRuns(at`/modules/${name}/execute`, { method }), onStarted);
  const scheduled = methods.filter(({ expressions }) => expressions.length > 0);
  const others = methods.filter(({ expressions }) => expressions.length === 0);
  // A redeploy may take the chosen method away.
  const method = methods.find((each) => each.name === chosen) ?? scheduled[0] ?? others[0];
  // A method without a job gets one, which only an admin may make.
  const mayExecute = useMay(method?.job ? "operator" : "admin");
  if (!method) return null;
  return (
    <>
      <div className="module-execute">
        <select aria-label={`Method of ${name}`} value={method.name} onChange={({ target }) => setChosen(target.value)}>
          <Options label="Cron methods" methods={scheduled} />
          <Options label="Other methods" methods={others} />
        </select>
        {/* Not disabled meanwhile, which would take the focus from it. */}
        {mayExecute && (
          <Button icon={Play} onClick={() => execute.isPending || execute.mutate(method.name)}>
            Execute
          </Button>
        )}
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
