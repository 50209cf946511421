import { Link } from "@tanstack/react-router";
import { CircleDashed, Pencil } from "lucide-react";
import { lazy, Suspense } from "react";
import { RunView } from "../run/run-view.tsx";
import { runLook } from "../run/run-words.ts";
import { Button } from "../ui/buttons.tsx";
import { Empty } from "../ui/empty.tsx";
import { Inspector } from "../ui/inspector.tsx";
import { useMay } from "../ui/may.ts";
import { useFlowAddress } from "./flow-address.ts";
import { EditLink, NewLink } from "./link-form.tsx";
import { useShownFlow } from "./shown-flow.ts";

const Editor = lazy(async () => ({ default: (await import("../editor/editor-screen.tsx")).Editor }));

function StepLog({ name }: { name: string }) {
  const { jobs, steps, opened, open } = useShownFlow();
  const step = steps?.get(name);
  const id = opened.log ?? step?.lead.id;
  const mayEdit = useMay("admin");
  const matrixKeys = Object.keys(jobs.get(name)?.matrix ?? {});
  return (
    <>
      {id ? (
        <RunView key={id} id={id} onStarted={(log) => open({ job: name, log })} />
      ) : (
        <Empty icon={CircleDashed} title={`${name} has no run in this start`} />
      )}
      <footer className="flow-step-bar">
        {step && step.runs.length > 1 && (
          <select
            aria-label="Run of this job"
            value={id}
            onChange={({ target }) => open({ job: name, log: target.value })}
          >
            {step.runs.map((run, index) => (
              <option key={run.id} value={run.id}>
                {[
                  `Run ${index + 1}`,
                  ...matrixKeys.map((key) => `${key}: ${JSON.stringify(run.params[key])}`),
                  runLook(run).word,
                ].join(" · ")}
              </option>
            ))}
          </select>
        )}
        {mayEdit ? (
          <Button icon={Pencil} onClick={() => open({ edit: name })}>
            Edit job
          </Button>
        ) : (
          <Link to="/jobs/$name" params={{ name }} className="button">
            Open the job
          </Link>
        )}
      </footer>
    </>
  );
}

function useContent() {
  const { jobs, opened, open } = useShownFlow();
  const { showChanged } = useFlowAddress();
  const { job, edit, add, link, from, on } = opened;
  const mayEdit = useMay("admin");
  const inPlace = { saved: showChanged, close: () => open({}) };
  if (job) return { label: "Run", subject: job, content: <StepLog name={job} /> };
  if (link) return { label: "Link", subject: link, content: <EditLink id={link} /> };
  if (!mayEdit) return undefined;
  if (from) return { label: "New link", subject: `${from} ${on}`, content: <NewLink from={from} on={on} /> };
  if (add) return { label: "New job", subject: "", content: <Editor inPlace={inPlace} /> };
  const edited = jobs.get(edit ?? "");
  return edited && { label: "Job", subject: edited.name, content: <Editor job={edited} inPlace={inPlace} /> };
}

export function FlowInspector() {
  const { open } = useShownFlow();
  const shown = useContent();
  if (!shown) return null;
  return (
    <Inspector label={shown.label} subject={shown.subject} onClose={() => open({})}>
      <Suspense key={shown.label + shown.subject}>{shown.content}</Suspense>
    </Inspector>
  );
}
