import "./editor.css";
import type { JobView } from "@belfry/model";
import { useNavigate } from "@tanstack/react-router";
import { lazy, Suspense, useRef } from "react";
import { Button } from "../ui/buttons.tsx";
import { askToConfirm } from "../ui/confirm.tsx";
import { Crumb } from "../ui/crumb.tsx";
import { Loading } from "../ui/empty.tsx";
import { Form } from "../ui/form.tsx";
import { DraftBanner, SourceBanner } from "./banners.tsx";
import { SecretDialog } from "./controls/secret-dialog.tsx";
import { Segments } from "./controls/segments.tsx";
import { DraftContext, type Seed, useKeptDraft } from "./draft/use-draft.ts";
import { inForm, inYaml } from "./draft/views.ts";
import { FormView } from "./form-view.tsx";
import { Review } from "./review.tsx";
import { save } from "./save.ts";
import { useCheck } from "./use-check.ts";

const YamlView = lazy(() => import("./yaml/yaml-view.tsx"));

interface EditorProps {
  job?: JobView;
  seed?: Seed;
  deleted?: boolean;
  /** For an editor that stands beside something, and so leads to no other page. */
  inPlace?: { saved(name: string): Promise<void>; close(): void };
}

export function Editor({ job, seed, deleted = false, inPlace }: EditorProps) {
  const editing = useKeptDraft(job, seed);
  const { draft, touched, transform, discard } = editing;
  const navigate = useNavigate();
  const readOnly = !deleted && !!job?.source?.watched;
  const check = useCheck(draft, touched || draft.view === "yaml");
  const header = useRef<HTMLElement>(null);
  const switching = useRef(false);

  // A change of view goes through the form's submit, so that what keeps it from happening is shown as for a save.
  function switchView() {
    switching.current = true;
    header.current?.closest("form")?.requestSubmit();
  }

  async function submit() {
    const switches = switching.current;
    switching.current = false;
    if (switches) return transform(draft.view === "form" ? inYaml : inForm);
    const { name } = await save(draft, deleted ? undefined : draft.base?.revision);
    discard();
    await (inPlace ? inPlace.saved(name) : navigate({ to: "/", search: { job: name } }));
  }

  function discardThen(goOn?: () => void) {
    async function onSubmit() {
      discard();
      goOn?.();
    }
    if (!touched) return void onSubmit();
    const text = "What you typed here has not been saved.";
    askToConfirm({ title: "Discard your changes?", text, submitLabel: "Discard", danger: true, onSubmit });
  }

  const leave = inPlace?.close ?? (() => void navigate({ to: "/", search: { job: job?.name } }));

  return (
    <DraftContext value={editing}>
      <Form
        className="editor"
        onSubmit={submit}
        footer={({ busy }) => (
          <>
            <Button onClick={() => discardThen(leave)}>{readOnly ? "Close" : "Cancel"}</Button>
            {!readOnly && (
              <Button
                type="submit"
                look="primary"
                shortcut="mod+s"
                disabled={busy}
                onClick={() => (switching.current = false)}
              >
                {job ? "Save" : "Create job"}
              </Button>
            )}
          </>
        )}
      >
        <header ref={header} className="item-header">
          <Crumb to="/" label="Jobs" />
          <h1 className="clip spring">{!job ? "New job" : readOnly ? job.name : `Edit ${job.name}`}</h1>
          <Segments
            label="View"
            unlabelled
            options={{ form: "Form", yaml: "YAML" }}
            value={draft.view}
            onChange={switchView}
          />
        </header>
        {job && <SourceBanner job={job} />}
        <DraftBanner job={job} deleted={deleted} onDiscard={() => discardThen()} />
        {/* Disabled fields take no focus, and it must scroll by keyboard all the same. */}
        <div className="scroller" tabIndex={readOnly ? 0 : undefined}>
          {draft.view === "form" ? (
            <FormView readOnly={readOnly} />
          ) : (
            <Suspense fallback={<Loading />}>
              <YamlView check={check} readOnly={readOnly} />
            </Suspense>
          )}
        </div>
        {touched && <Review check={check} isNew={!job} />}
      </Form>
      <SecretDialog />
    </DraftContext>
  );
}
