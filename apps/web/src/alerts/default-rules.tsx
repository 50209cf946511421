import { faultsUnder, invalid, type Notify, type Settings } from "@belfry/model";
import { useQuery } from "@tanstack/react-query";
import { Pencil } from "lucide-react";
import { useState } from "react";
import { reads } from "../api/reads.ts";
import { request } from "../api/request.ts";
import { Button } from "../ui/buttons.tsx";
import { Unread } from "../ui/empty.tsx";
import { FormDialog } from "../ui/form-dialog.tsx";
import { useMay } from "../ui/may.ts";
import { NotifyRulesFields } from "../ui/notify-rules.tsx";
import { PageSection } from "../ui/page-section.tsx";
import { RuleFacts } from "./rule-facts.tsx";

function RulesDialog({ saved, onClose }: { saved: Notify[]; onClose(): void }) {
  const [notify, setNotify] = useState(saved);
  const save = () =>
    request("PATCH", "/settings", { notify }).catch((error) => {
      // A rule's channel is checked as part of a bundle, which has the rules under "settings".
      throw invalid(faultsUnder("", error).map((it) => ({ ...it, path: it.path.replace(/^settings\./, "") })));
    });
  return (
    <div className="rules-dialog">
      <FormDialog title="Default rules" submitLabel="Save" onSubmit={save} onClose={onClose}>
        <NotifyRulesFields value={notify} onChange={setNotify} />
      </FormDialog>
    </div>
  );
}

function Rules({ settings: { notify, publicUrl } }: { settings: Settings }) {
  if (notify.length === 0) return <p className="card none">None, so a job without rules of its own tells nobody.</p>;
  return (
    <div className="card padded">
      <RuleFacts rules={notify} />
      {!publicUrl && (
        <p className="note">Links in alerts lead to the server's own address until the public URL is set.</p>
      )}
    </div>
  );
}

export function DefaultRules() {
  const { data: settings, error } = useQuery(reads.settings);
  const [isEditing, setEditing] = useState(false);
  return (
    <PageSection
      title="Default rules"
      about="For every job without rules of its own. These channels also hear of a lost node."
      button={
        useMay("admin") && (
          <Button icon={Pencil} disabled={!settings} onClick={() => setEditing(true)}>
            Edit the rules
          </Button>
        )
      }
    >
      {settings ? <Rules settings={settings} /> : <Unread error={error} />}
      {settings && isEditing && <RulesDialog saved={settings.notify} onClose={() => setEditing(false)} />}
    </PageSection>
  );
}
