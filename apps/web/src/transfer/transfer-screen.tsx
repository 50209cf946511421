import "./transfer.css";
import "../ui/page-footer.css";
import type { ImportResult } from "@belfry/model";
import { useMutation } from "@tanstack/react-query";
import { useSearch } from "@tanstack/react-router";
import { useState } from "react";
import { PageSection } from "../ui/page-section.tsx";
import { ExportForm } from "./export-form.tsx";
import { ImportForm } from "./import-form.tsx";
import { ImportOutcome, type Outcome } from "./import-outcome.tsx";
import { ImportReview } from "./import-review.tsx";
import { sendImport, type Upload } from "./upload.ts";
import { WatchedFiles } from "./watched-files.tsx";

export function TransferScreen() {
  const { flow } = useSearch({ from: "/transfer" });
  // Whoever comes to export a flow finds that first. Choosing a flow here moves nothing.
  const [exportsFirst] = useState(!!flow);
  const [pasted, setPasted] = useState("");
  const [preview, setPreview] = useState<ImportResult>();
  const [outcome, setOutcome] = useState<Outcome>();
  // No query, since those are read again on changes, and are keyed by what they ask: here a whole file.
  const reading = useMutation({
    mutationFn: (upload: Upload) => sendImport(upload),
    gcTime: 0,
    meta: { showsOwnError: true, awaitsSocket: true },
  });
  const { variables: upload, error, isPending: busy } = reading;
  const onRead = (asked: Upload) => reading.mutate(asked, { onSuccess: setPreview });

  function leaveReview() {
    reading.reset();
    setPreview(undefined);
  }

  function onImported(ended: Outcome) {
    leaveReview();
    setPasted("");
    setOutcome(ended);
  }

  if (outcome) {
    return (
      <div key="outcome" className="page">
        <ImportOutcome {...outcome} onDone={() => setOutcome(undefined)} />
      </div>
    );
  }
  if (upload && preview) {
    return (
      <div key="review" className="page with-footer import-review">
        <ImportReview {...{ upload, preview, busy, error, onRead, onImported }} onCancel={leaveReview} />
      </div>
    );
  }
  const exporting = (
    <PageSection title="Export" about="Jobs with what they use, as a file. Secrets go by name only.">
      <ExportForm />
    </PageSection>
  );
  return (
    <div className="page">
      {exportsFirst && exporting}
      <PageSection title="Import" about="Bring another scheduler's file, or Belfry's own. You see each job first.">
        <ImportForm
          {...{ pasted, busy, onRead }}
          onPaste={setPasted}
          refused={upload && error ? { upload, error } : undefined}
        />
      </PageSection>
      {!exportsFirst && exporting}
      <PageSection title="Watched files" about="Their jobs follow each save. A broken edit keeps the last good jobs.">
        <WatchedFiles />
      </PageSection>
    </div>
  );
}
