import { invalidAt, quote } from "@belfry/model";
import { useQuery } from "@tanstack/react-query";
import { KeyRound } from "lucide-react";
import { type MouseEvent, type ReactNode, useEffect, useState } from "react";
import { reads } from "../../api/reads.ts";
import { IconButton } from "../../ui/buttons.tsx";
import { TextField } from "../../ui/field.tsx";
import { FormDialog } from "../../ui/form-dialog.tsx";
import { Signal, useSignal } from "../../ui/signal.ts";
import { readName } from "../../ui/typed-values.ts";
import { secretNameFor, secretNames, secretTemplate, storeSecret } from "../secrets.ts";

/** Whether a secret is a field's whole value, or goes in at the caret, as after "Bearer ". */
export type SecretUse = "whole" | "part";

interface Request {
  control: HTMLInputElement | HTMLTextAreaElement;
  use: SecretUse;
  topic: string;
}

const SECRETS_SHOWN = 30;

const asked = new Signal<Request | null>(null);

interface WithSecretProps {
  label: string;
  use: SecretUse;
  /** What a new secret is named after. Default: the label. */
  topic?: string;
  children: ReactNode;
}

/** Gives the field inside it a button that puts a secret there. */
export function WithSecret({ label, use, topic = label, children }: WithSecretProps) {
  function ask({ currentTarget }: MouseEvent) {
    const control = currentTarget.parentElement?.querySelector<Request["control"]>("input, textarea");
    if (control) asked.set({ control, use, topic });
  }
  return (
    <div className="with-secret">
      {children}
      <IconButton icon={KeyRound} label={`Use a secret in ${label}`} onClick={ask} />
    </div>
  );
}

/** Goes the way of a keystroke, so that the field and its fault follow as they do for one. */
function put(name: string, { control, use }: Request) {
  if (use === "whole" || /^\{\{\s*secrets\.[\w-]+\s*\}\}$/.test(control.value)) control.select();
  const end = control.value.length;
  control.setRangeText(secretTemplate(name), control.selectionStart ?? end, control.selectionEnd ?? end, "end");
  control.dispatchEvent(new Event("input", { bubbles: true }));
}

function StoredSecrets({ onPick }: { onPick(name: string, event: MouseEvent): void }) {
  const { data: secrets = [] } = useQuery(reads.secrets);
  const [sought, setSought] = useState("");
  if (secrets.length === 0) return null;
  const found = secrets.filter(({ name }) => name.toLowerCase().includes(sought.toLowerCase()));
  return (
    <>
      {secrets.length > SECRETS_SHOWN && (
        <input
          aria-label="Find a secret"
          placeholder="Find a secret"
          onChange={({ target }) => setSought(target.value)}
        />
      )}
      <div className="actions">
        {found.slice(0, SECRETS_SHOWN).map(({ name }) => (
          <button key={name} type="button" className="button mono" onClick={(event) => onPick(name, event)}>
            <KeyRound />
            {name}
          </button>
        ))}
      </div>
      <p className="or muted">or make a new one</p>
    </>
  );
}

/** It stands outside the editor's form, since forms do not nest. */
export function SecretDialog() {
  const request = useSignal(asked);
  useEffect(() => () => asked.set(null), []);
  if (!request) return null;

  async function make(name: string, value: string) {
    if ((await secretNames()).has(readName(name, "secret"))) {
      throw invalidAt("name", `There is a secret named ${quote(name)} already. Pick it above, or choose another name.`);
    }
    await storeSecret(name, value);
    if (request) put(name, request);
  }

  return (
    <FormDialog
      title="Use a secret"
      submitLabel="Make and use it"
      onSubmit={(typed) => make(typed("name"), typed("value"))}
      onClose={() => asked.set(null)}
    >
      <StoredSecrets
        onPick={(name, { currentTarget }) => {
          put(name, request);
          currentTarget.closest("dialog")?.close();
        }}
      />
      <TextField path="name" label="Secret name" code defaultValue={secretNameFor(request.topic)} />
      {/* A password field would drop the line breaks of a key. */}
      <TextField
        path="value"
        label="Secret value"
        className="mono masked"
        rows={1}
        hint="Stored encrypted, and never shown again."
      />
    </FormDialog>
  );
}
