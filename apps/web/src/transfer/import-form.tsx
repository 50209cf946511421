import { type Applied, plural } from "@belfry/model";
import { useMutation } from "@tanstack/react-query";
import { useNavigate } from "@tanstack/react-router";
import { FileUp } from "lucide-react";
import { type DragEvent, use, useRef, useState } from "react";
import { Button } from "../ui/buttons.tsx";
import { Fact } from "../ui/facts.tsx";
import { FormError, faultsOf, TextField } from "../ui/field.tsx";
import { Form } from "../ui/form.tsx";
import { toast } from "../ui/toasts.tsx";
import { check, missingOf, storeAndApply } from "./importing.ts";

function Faults() {
  const faults = faultsOf(use(FormError));
  if (faults.length === 0) return null;
  return (
    <ul className="callout bad" aria-label="Faults">
      {faults.map(({ path, message }, index) => (
        <li key={index}>
          {path && <code>{path}: </code>}
          {message}
        </li>
      ))}
    </ul>
  );
}

function Changes({ created, updated, unchanged, others }: Applied) {
  const othersThatAre = (change: string) =>
    others.filter((other) => other.change === change).map(({ kind, name }) => `${kind} ${name}`);
  const overwritten = [...updated, ...othersThatAre("updated")].join(", ");
  return (
    <dl className="facts">
      <Fact label="New">{[...created, ...othersThatAre("created")].join(", ") || "Nothing"}</Fact>
      <Fact label="Overwritten">{overwritten ? <strong className="warn">{overwritten}</strong> : "Nothing"}</Fact>
      <Fact label="Unchanged">{unchanged.length > 0 && plural(unchanged.length, "job")}</Fact>
    </dl>
  );
}

export function ImportForm() {
  const navigate = useNavigate();
  const picker = useRef<HTMLInputElement>(null);
  const [text, setText] = useState("");
  const [values, setValues] = useState<Record<string, string>>({});
  const [last, setLast] = useState<{ text: string; checked: Applied }>();
  const checked = last?.text === text ? last.checked : undefined;
  const { mutate: readFile } = useMutation({ mutationFn: (file: File) => file.text(), onSuccess: setText });

  async function checkOrImport() {
    if (!checked) return setLast({ text, checked: await check(text) });
    const { created, updated } = await storeAndApply(text, checked, values);
    toast(`Imported: ${plural(created.length, "job")} new, ${updated.length} changed.`);
    await navigate({ to: "/" });
  }

  return (
    <Form
      className="card import"
      onSubmit={checkOrImport}
      footer={({ busy }) => (
        // A double click on Check must not import.
        <Button
          type="submit"
          look="primary"
          disabled={busy}
          onClick={(event) => event.detail > 1 && event.preventDefault()}
        >
          {checked ? "Import" : "Check"}
        </Button>
      )}
    >
      <TextField
        path="file"
        label="YAML or JSON"
        placeholder="Paste it, or drop a file here."
        code
        required
        rows={6}
        value={text}
        onChange={(event: { target: { value: string } }) => setText(event.target.value)}
        onDrop={(event: DragEvent) => {
          const [file] = event.dataTransfer.files;
          if (!file) return;
          event.preventDefault();
          readFile(file);
        }}
      />
      <div className="actions">
        <Button icon={FileUp} onClick={() => picker.current?.click()}>
          Choose a file…
        </Button>
        <input
          ref={picker}
          type="file"
          accept=".yaml,.yml,.json"
          hidden
          onChange={({ target }) => {
            if (target.files?.[0]) readFile(target.files[0]);
            target.value = "";
          }}
        />
      </div>
      {checked && <Changes {...checked} />}
      {checked && missingOf(checked).length > 0 && (
        <>
          <h2>The jobs need these, which are not set here</h2>
          <div className="side-by-side">
            {missingOf(checked).map(({ collection, name, path }) => (
              <TextField
                key={path}
                path={path}
                label={`${collection === "vars" ? "Variable" : "Secret"} ${name}`}
                code
                required
                rows={1}
                value={values[path] ?? ""}
                onChange={(event: { target: { value: string } }) =>
                  setValues({ ...values, [path]: event.target.value })
                }
              />
            ))}
          </div>
        </>
      )}
      <Faults />
    </Form>
  );
}
