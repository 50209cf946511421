import { type Json, within } from "@belfry/model";
import { startRun } from "../run/start-run.ts";
import { CheckField, SelectField, TextField } from "../ui/field.tsx";
import type { Typed } from "../ui/form.tsx";
import { FormDialog } from "../ui/form-dialog.tsx";
import { Only } from "../ui/only.tsx";
import { readJson, readParams, showJson } from "../ui/typed-values.ts";
import type { JobDialogProps } from "./job-dialogs.tsx";
import { useOpenRun } from "./open-run.ts";

/** A parameter keeps its kind: one that is text is typed as it is, and any other as JSON. */
const asTyped = (value: Json) => (typeof value === "string" ? value : showJson(value));

const ALL = "all";

export function RunWithDialog({ job, onClose }: JobDialogProps) {
  const openRun = useOpenRun(job.name);
  const matrix = Object.entries(job.matrix ?? {});
  const declared = Object.entries(job.params ?? {}).filter(([name]) => !job.matrix?.[name]);

  async function start(typed: Typed) {
    // Only what was changed is sent, since the page may have been shown a value in disguise.
    const changed = declared.flatMap(([name, usual]) => {
      const path = `params.${name}`;
      const text = typed(path);
      if (text === asTyped(usual).replace(/\r\n?/g, "\n")) return [];
      return [[name, typeof usual === "string" ? text : (within(path, () => readJson(text)) ?? null)]];
    });
    const picked = matrix.flatMap(([name, values]) => {
      const place = typed(`params.${name}`);
      return place === ALL ? [] : [[name, values[Number(place.slice(1))]]];
    });
    const params = {
      ...Object.fromEntries([...changed, ...picked]),
      ...within("more", () => readParams(typed("more"))),
    };
    const run = await startRun(job.name, { params, dryRun: !!typed("dryRun"), debug: !!typed("debug") });
    openRun(run.id);
  }

  return (
    <FormDialog title={`Run ${job.name}`} submitLabel="Run" onSubmit={start} onClose={onClose}>
      {declared.map(([name, usual]) => (
        <TextField
          key={name}
          path={`params.${name}`}
          label={name}
          hint={typeof usual === "object" && "JSON"}
          code
          rows={/[\r\n]/.test(asTyped(usual)) ? 3 : undefined}
          defaultValue={asTyped(usual)}
        />
      ))}
      {matrix.map(([name, values]) => (
        <SelectField
          key={name}
          path={`params.${name}`}
          label={name}
          options={{ [ALL]: "All", ...Object.fromEntries(values.map((value, place) => [`#${place}`, asTyped(value)])) }}
        />
      ))}
      <Only for="admin">
        <TextField
          path="more"
          alsoFor={["params"]}
          label={declared.length > 0 ? "Other parameters" : "Parameters"}
          hint="What you set here holds for this run only."
          placeholder='{ "name": "value" }'
          code
          rows={1}
        />
      </Only>
      <CheckField path="dryRun" label="Dry run" hint="Log what would be done, and do nothing." />
      <Only for="admin">
        <CheckField path="debug" label="Debug" hint="Log the request and the response." />
      </Only>
    </FormDialog>
  );
}
