import "./transfer.css";
import { PageSection } from "../ui/page-section.tsx";
import { ExportForm } from "./export-form.tsx";
import { ImportForm } from "./import-form.tsx";

export function TransferScreen() {
  return (
    <div className="page">
      <PageSection title="Export" about="Jobs as YAML, with what they use. Secrets go by name only.">
        <ExportForm />
      </PageSection>
      <PageSection title="Import" about="The file is checked before anything changes.">
        <ImportForm />
      </PageSection>
    </div>
  );
}
