import { type ImportResult, plural } from "@belfry/model";
import { CheckField } from "../ui/field.tsx";
import type { Typed } from "../ui/form.tsx";
import { FormDialog } from "../ui/form-dialog.tsx";
import { MissingValues, missingOf, storeValues } from "./missing-values.tsx";
import { listSome, OtherChanges } from "./other-changes.tsx";

interface ImportDialogProps {
  /** The preview of just the chosen jobs. */
  plan: ImportResult;
  leftOut: ReadonlySet<string>;
  onImport(paused: boolean): Promise<unknown>;
  onClose(): void;
}

export function ImportDialog({ plan: { jobs, import: plan }, leftOut, onImport, onClose }: ImportDialogProps) {
  const { from, timezone, result } = plan;
  const missing = missingOf(result);
  const broughtAlong = jobs.map(({ name }) => name).filter((name) => leftOut.has(name));
  const hasOldJobs = result.created.length < jobs.length;

  async function submit(typed: Typed) {
    // The values go first, so that no job starts without them.
    await storeValues(missing, typed);
    await onImport(typed("paused") === "on");
  }

  return (
    <FormDialog
      title={jobs.length > 0 ? `Import ${plural(jobs.length, "job")}?` : "Import the file?"}
      submitLabel="Import"
      onSubmit={submit}
      onClose={onClose}
    >
      {broughtAlong.length > 0 && (
        <p className="warn">These come along, because chosen jobs follow them: {listSome(broughtAlong)}.</p>
      )}
      {jobs.length > 0 && (
        <>
          <p>
            Times without a zone of their own are read in <strong>{timezone}</strong>.
          </p>
          <CheckField
            path="paused"
            label="Import them paused"
            hint={`Nothing then fires twice while the old scheduler still runs. Untick it to go live at once.${
              hasOldJobs ? " Jobs from an earlier import are paused too." : ""
            }`}
            defaultChecked={from !== "belfry" && result.created.length > 0}
          />
        </>
      )}
      <OtherChanges {...result} />
      {missing.length > 0 && (
        <>
          <p className="muted">The jobs need these, which are not set here. You can also set them afterwards.</p>
          <MissingValues missing={missing} />
        </>
      )}
    </FormDialog>
  );
}
