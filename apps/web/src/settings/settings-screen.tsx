import "./settings.css";
import "../ui/page-footer.css";
import { faultsUnder, invalid, parsePositiveDuration, type Settings } from "@belfry/model";
import { useQuery } from "@tanstack/react-query";
import { useRef, useState } from "react";
import { queryClient } from "../api/query-client.ts";
import { reads } from "../api/reads.ts";
import { request } from "../api/request.ts";
import { Button } from "../ui/buttons.tsx";
import { askToConfirm } from "../ui/confirm.tsx";
import { Unread } from "../ui/empty.tsx";
import { SelectField, TextField } from "../ui/field.tsx";
import { Form } from "../ui/form.tsx";
import { PageSection } from "../ui/page-section.tsx";
import { toast } from "../ui/toasts.tsx";
import { FIELDS, GROUPS, NAMES, type SettingName, textOf } from "./setting-fields.ts";

type Texts = Partial<Record<SettingName, string>>;

const amountOf = (value: unknown) => (typeof value === "number" ? value : parsePositiveDuration(String(value)));

/** The change that the texts stand for, and the settings in it by which less history is kept. */
function readChange(texts: Texts, settings: Settings) {
  const change: Partial<Record<SettingName, unknown>> = {};
  const lowered: SettingName[] = [];
  const faults = NAMES.flatMap((name) => {
    const { group, read = String } = FIELDS[name];
    const text = texts[name];
    if (text === undefined) return [];
    try {
      change[name] = read(text);
      if (group === "Retention" && text && amountOf(change[name]) < amountOf(settings[name])) lowered.push(name);
      return [];
    } catch (error) {
      return faultsUnder(name, error);
    }
  });
  if (faults.length > 0) throw invalid(faults);
  return { change, lowered };
}

function Setting({ name, value, onChange }: { name: SettingName; value: string; onChange(text: string): void }) {
  const { group: _group, read: _read, options, ...shown } = FIELDS[name];
  const field = {
    ...shown,
    path: name,
    value,
    onChange: (event: { target: { value: string } }) => onChange(event.target.value),
  };
  return options ? <SelectField {...field} options={options} /> : <TextField {...field} />;
}

export function SettingsScreen() {
  const { data: settings, error } = useQuery(reads.settings);
  // Only what was typed is sent, so a change made elsewhere to another setting stands.
  const [texts, setTexts] = useState<Texts>({});
  const [discards, setDiscards] = useState(0);
  const saveButton = useRef<HTMLButtonElement>(null);
  const confirmed = useRef<Texts>(undefined);
  if (!settings) return <Unread error={error} />;

  const save = async () => {
    const { change, lowered } = readChange(texts, settings);
    if (lowered.length > 0 && confirmed.current !== texts) {
      const steps = lowered.map((name) => `${FIELDS[name].label}: ${texts[name]} instead of ${settings[name]}.`);
      return askToConfirm({
        title: "Keep less history?",
        text: `${steps.join(" ")} What lies past that is removed within the hour, and cannot be brought back.`,
        submitLabel: "Keep less",
        danger: true,
        // Through the form again, so that a refusal stands at its field.
        async onSubmit() {
          confirmed.current = texts;
          saveButton.current?.form?.requestSubmit();
        },
      });
    }
    queryClient.setQueryData(reads.settings.queryKey, await request<Settings>("PATCH", "/settings", change));
    setTexts({});
    toast("The settings are saved.");
  };

  function discard() {
    setTexts({});
    setDiscards(discards + 1);
  }

  return (
    <div className="page with-footer">
      <PageSection title="Settings" about="They apply at once, on every node. Write durations as 90s, 1h30m or 40d.">
        <Form
          key={discards}
          onSubmit={save}
          footer={({ busy }) => (
            <>
              {Object.keys(texts).length > 0 && <Button onClick={discard}>Discard changes</Button>}
              <Button ref={saveButton} type="submit" look="primary" disabled={busy}>
                Save
              </Button>
            </>
          )}
        >
          {Object.entries(GROUPS).map(([group, about]) => (
            <section key={group} className="setting-group">
              <header>
                <h2>{group}</h2>
                <p className="note">{about}</p>
              </header>
              <div className="side-by-side">
                {NAMES.filter((name) => FIELDS[name].group === group).map((name) => (
                  <Setting
                    key={name}
                    name={name}
                    value={texts[name] ?? textOf(settings[name])}
                    onChange={(text) => setTexts({ ...texts, [name]: text })}
                  />
                ))}
              </div>
            </section>
          ))}
        </Form>
      </PageSection>
    </div>
  );
}
