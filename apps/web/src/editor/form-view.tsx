import { ActionFields } from "./action/action-fields.tsx";
import { AfterFields } from "./after-fields.tsx";
import { AlertFields } from "./alert-fields.tsx";
import { JobText } from "./controls/draft-fields.tsx";
import { useDraft } from "./draft/use-draft.ts";
import { HookFields } from "./hook-fields.tsx";
import { PolicyFields } from "./policy-fields.tsx";
import { ScheduleFields } from "./schedule/schedule-fields.tsx";

export function FormView({ readOnly }: { readOnly: boolean }) {
  const { base } = useDraft().draft;
  return (
    <fieldset className="editor-body" disabled={readOnly}>
      <div className="fields">
        <h2>What to do</h2>
        <div className="side-by-side">
          <JobText
            path="name"
            label="Name"
            placeholder="erp.sync"
            readOnly={!!base}
            hint={base && !readOnly && "To change it, use Rename on the job's page."}
          />
          <JobText path="tags" label="Tags" placeholder="erp, nightly" />
        </div>
        <JobText path="description" label="Description" rows={1} />
        <ActionFields />
      </div>
      <div className="fields">
        <h2>When</h2>
        <ScheduleFields />
        <AfterFields />
        <HookFields />
        <div className="folds">
          <PolicyFields />
          <AlertFields />
        </div>
      </div>
    </fieldset>
  );
}
