import { type Settings, within } from "@belfry/model";
import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { queryClient } from "../api/query-client.ts";
import { reads } from "../api/reads.ts";
import { request } from "../api/request.ts";
import { Button } from "../ui/buttons.tsx";
import { Unread } from "../ui/empty.tsx";
import { TextField } from "../ui/field.tsx";
import { Form } from "../ui/form.tsx";
import { PageSection } from "../ui/page-section.tsx";
import { toast } from "../ui/toasts.tsx";
import { readNumber } from "../ui/typed-values.ts";

const FIELDS = {
  instanceName: { label: "Instance name", hint: "Shown in the header and the browser's tab." },
  publicUrl: { label: "Public URL", hint: "Where other services reach Belfry, for callbacks and hooks." },
  minInterval: { label: "Shortest interval", hint: "A job whose slots lie closer together is refused." },
  shutdownGrace: { label: "Time to stop", hint: "How long a stopping server waits for running attempts." },
  maxCommands: { label: "Commands at once", hint: "On each node. Others wait their turn." },
  keepRunsFor: { label: "Keep runs for", hint: "Older runs are removed with their logs." },
  keepRuns: { label: "Runs to keep", hint: "For each job, failures aside." },
  keepFailuresFor: { label: "Keep failures for", hint: "Failed, timed-out and interrupted runs." },
  keepFailures: { label: "Failures to keep", hint: "For each job." },
  maxLogBytes: { label: "Longest log, in bytes", hint: "A longer log keeps its head and its tail." },
};

const NAMES = Object.keys(FIELDS) as (keyof typeof FIELDS)[];

export function SettingsScreen() {
  const { data: settings, error } = useQuery(reads.settings);
  // Only what was typed is sent, so a change made elsewhere to another setting stands.
  const [typed, setTyped] = useState<Partial<Record<keyof Settings, string>>>({});
  if (!settings) return <Unread error={error} />;

  const save = async () => {
    const changes = NAMES.map((name) => {
      const text = typed[name];
      if (name === "publicUrl" && text === "") return [name, null];
      const isNumber = text && typeof settings[name] === "number";
      return [name, isNumber ? within(name, () => readNumber(text)) : text];
    });
    queryClient.setQueryData(
      reads.settings.queryKey,
      await request<Settings>("PATCH", "/settings", Object.fromEntries(changes)),
    );
    setTyped({});
    toast("The settings are saved.");
  };

  return (
    <div className="page">
      <PageSection title="Settings" about="They apply at once. Write durations as 90s, 1h30m or 40d.">
        <Form
          className="card"
          onSubmit={save}
          footer={({ busy }) => (
            <Button type="submit" look="primary" disabled={busy}>
              Save
            </Button>
          )}
        >
          <div className="side-by-side">
            {NAMES.map((name) => (
              <TextField
                key={name}
                path={name}
                {...FIELDS[name]}
                value={typed[name] ?? settings[name] ?? ""}
                onChange={(event: { target: { value: string } }) => setTyped({ ...typed, [name]: event.target.value })}
              />
            ))}
          </div>
        </Form>
      </PageSection>
    </div>
  );
}
