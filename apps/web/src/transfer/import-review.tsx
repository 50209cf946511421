import { type ImportResult, plural } from "@belfry/model";
import { useMutation } from "@tanstack/react-query";
import { useMemo, useState } from "react";
import { displayZone } from "../time/display-zone.ts";
import { Button } from "../ui/buttons.tsx";
import { formatCount } from "../ui/counts.ts";
import { PageSection } from "../ui/page-section.tsx";
import { useSignal } from "../ui/signal.ts";
import { ArrivalList } from "./arrival-list.tsx";
import { arrivalsOf } from "./arrivals.ts";
import { ImportDialog } from "./import-dialog.tsx";
import type { Outcome } from "./import-outcome.tsx";
import { Notes } from "./notes.tsx";
import { OtherChanges } from "./other-changes.tsx";
import { ReadingFields } from "./reading-fields.tsx";
import { sendImport, type Upload } from "./upload.ts";

interface ImportReviewProps {
  upload: Upload;
  /** The latest that the server gave. While `busy` or after an `error`, it is that of an earlier reading. */
  preview: ImportResult;
  busy: boolean;
  error: Error | null;
  onRead(upload: Upload): void;
  onCancel(): void;
  onImported(outcome: Outcome): void;
}

export function ImportReview({ upload, preview, busy, error, onRead, onCancel, onImported }: ImportReviewProps) {
  const shownIn = useSignal(displayZone);
  const [leftOut, setLeftOut] = useState(new Set<string>());
  const { arrivals, fileNotes } = useMemo(() => arrivalsOf(preview), [preview]);
  const chosen = preview.jobs.map(({ name }) => name).filter((name) => !leftOut.has(name));
  const only = chosen.length < arrivals.length ? chosen : undefined;
  const bringsNothing = chosen.length === 0 && (arrivals.length > 0 || preview.import.result.others.length === 0);

  // What is confirmed is what is sent, whatever is touched while it is being worked out.
  const plan = useMutation({
    mutationFn: async () => ({ upload, only, preview: only ? await sendImport(upload, { only }) : preview }),
    meta: { awaitsSocket: true },
  });
  const planned = plan.data;

  return (
    <PageSection title="Review the import" about="Nothing has been changed yet.">
      <div className="fields">
        <ReadingFields upload={upload} assumed={preview.import} onChange={onRead} />
        {error && (
          <p className="callout bad" role="alert">
            {error.message}
          </p>
        )}
        <div className="fields import-preview" hidden={!!error} aria-busy={busy}>
          <Notes label="Notes on the file" notes={fileNotes} />
          <OtherChanges {...preview.import.result} />
          {arrivals.length > 0 ? (
            <ArrivalList arrivals={arrivals} leftOut={leftOut} onChange={setLeftOut} />
          ) : (
            <p className="card none">No job comes of this file.</p>
          )}
        </div>
        <footer className="page-footer">
          <p className="muted" role="status">
            {busy || plan.isPending
              ? "Reading…"
              : !error &&
                `${formatCount(chosen.length)} of ${plural(arrivals.length, "job")} chosen. Next runs are shown in ${shownIn}.`}
          </p>
          <Button onClick={onCancel}>Back</Button>
          <Button look="primary" disabled={busy || !!error || bringsNothing} onClick={() => plan.mutate()}>
            Import…
          </Button>
        </footer>
      </div>
      {planned && (
        <ImportDialog
          plan={planned.preview}
          leftOut={leftOut}
          onClose={plan.reset}
          onImport={async (paused) => {
            const imported = await sendImport(planned.upload, { only: planned.only, apply: true, paused });
            onImported({ imported, paused, filename: planned.upload.filename });
          }}
        />
      )}
    </PageSection>
  );
}
