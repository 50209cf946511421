import { type BUILT_IN_MODULE, type ImportResult, type Job, type ModuleView, plural } from "@belfry/model";
import { useQuery } from "@tanstack/react-query";
import { Link } from "@tanstack/react-router";
import { useEffect, useRef } from "react";
import { reads, whole } from "../api/reads.ts";
import { Button } from "../ui/buttons.tsx";
import { formatCount } from "../ui/counts.ts";
import { Form } from "../ui/form.tsx";
import { PageSection } from "../ui/page-section.tsx";
import { MissingValues, missingOf, storeValues } from "./missing-values.tsx";
import { Notes } from "./notes.tsx";
import { listSome } from "./other-changes.tsx";

export interface Outcome {
  imported: ImportResult;
  paused: boolean;
  filename?: string;
}

// The value itself would bring zod along.
const BUILT_IN: typeof BUILT_IN_MODULE.name = "belfry";

function without(names: string[], present: { name: string }[] = []) {
  const known = new Set(present.map(({ name }) => name));
  return names.filter((name) => !known.has(name));
}

function ValuesToSet({ missingVars, missingSecrets }: ImportResult["import"]["result"]) {
  const missing = missingOf({
    missingVars: without(missingVars, useQuery({ ...reads.variables, enabled: missingVars.length > 0 }).data),
    missingSecrets: without(missingSecrets, useQuery({ ...reads.secrets, enabled: missingSecrets.length > 0 }).data),
  });
  if (missing.length === 0) return null;
  return (
    <Form
      className="card"
      onSubmit={(typed) => storeValues(missing, typed)}
      footer={({ busy }) => (
        <Button type="submit" disabled={busy}>
          Save
        </Button>
      )}
    >
      <div>
        <h2>Values that are still missing</h2>
        <p className="muted">A job that uses one fails until it is set.</p>
      </div>
      <MissingValues missing={missing} />
    </Form>
  );
}

function MethodsToWrite({ jobs }: { jobs: Job[] }) {
  const called = jobs.flatMap(({ action }) =>
    action.type === "module" && action.module !== BUILT_IN ? `${action.module}.${action.method}` : [],
  );
  const { data: modules } = useQuery({ ...whole<ModuleView>(["instance"], "/modules"), enabled: called.length > 0 });
  const present = modules?.flatMap((module) => module.methods.map(({ name }) => ({ name: `${module.name}.${name}` })));
  const missing = without([...new Set(called)], present);
  if (!modules || missing.length === 0) return null;
  return (
    <div className="card form">
      <div>
        <h2>Module methods that are still missing</h2>
        <p className="muted">
          A job that calls one fails until it exists. <code>belfry module new NAME</code> starts a module.
        </p>
      </div>
      <code>{listSome(missing)}</code>
      <div className="actions">
        <Link to="/modules" className="button">
          Go to the modules
        </Link>
      </div>
    </div>
  );
}

export function ImportOutcome({ imported, paused, filename, onDone }: Outcome & { onDone(): void }) {
  const { jobs, notes } = imported;
  const { tag, result } = imported.import;
  const { created, updated, unchanged } = result;
  const disabled = jobs.filter(({ enabled }) => !enabled).map(({ name }) => name);
  const counts = Object.entries({ new: created, replaced: updated, "here already": unchanged })
    .flatMap(([word, { length }]) => (length > 0 ? `${formatCount(length)} ${word}` : []))
    .join(", ");
  // The dialog that had the focus is gone.
  const onward = useRef<HTMLAnchorElement>(null);
  useEffect(() => onward.current?.focus(), []);

  return (
    <PageSection
      title={jobs.length > 0 ? `Imported ${plural(jobs.length, "job")}` : "Imported the file"}
      about={counts && `${counts}.`}
    >
      <div className="fields">
        <div className="card form">
          {jobs.length > 0 && (
            <div>
              <h2>{paused ? "They are paused" : "The new jobs are live"}</h2>
              <p className="muted">
                {paused
                  ? "Once the old scheduler is off, open them, select all and press Resume."
                  : "If another scheduler still runs them, stop it now, or they fire twice."}
              </p>
            </div>
          )}
          {disabled.length > 0 && (
            <p>These are disabled, and do not run until you enable them: {listSome(disabled)}.</p>
          )}
          <Notes label="Left out" notes={notes.filter(({ level }) => level === "error")} />
          <div className="actions">
            <Link
              ref={onward}
              to="/"
              // Another machine's file has the same tag, and its scheduler may still be running.
              search={{ tag, source: filename && `import:${filename}` }}
              className="button primary"
            >
              {tag ? `Open the jobs tagged ${tag}` : "Open the jobs"}
            </Link>
            <Button onClick={onDone}>Import another file</Button>
          </div>
        </div>
        <ValuesToSet {...result} />
        <MethodsToWrite jobs={jobs} />
      </div>
    </PageSection>
  );
}
