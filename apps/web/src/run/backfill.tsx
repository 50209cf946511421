import { type Run, type StartedRuns, within } from "@belfry/model";
import { at, request } from "../api/request.ts";
import { Button } from "../ui/buttons.tsx";
import { CheckField, TextField } from "../ui/field.tsx";
import type { Typed } from "../ui/form.tsx";
import { FormDialog } from "../ui/form-dialog.tsx";
import { useMay } from "../ui/may.ts";
import { Signal, useSignal } from "../ui/signal.ts";
import { toast } from "../ui/toasts.tsx";
import { readParams } from "../ui/typed-values.ts";

interface Backfill {
  job: string;
  stretch?: Run;
}

// One dialog for the whole page: the row that asked for it may scroll away as new runs arrive.
const asked = new Signal<Backfill | null>(null);

export function BackfillButton({ label, ...backfill }: Backfill & { label?: string }) {
  if (!useMay("operator")) return null;
  return (
    <Button onClick={() => asked.set(backfill)}>
      {label ?? (backfill.stretch?.count === 1 ? "Run it…" : "Run them…")}
    </Button>
  );
}

export function BackfillDialog() {
  const backfill = useSignal(asked);
  if (!backfill) return null;
  const { job, stretch } = backfill;

  async function start(typed: Typed) {
    const range = {
      from: typed("from"),
      until: typed("until") || undefined,
      params: within("params", () => readParams(typed("params"))),
      repeat: !!typed("repeat"),
    };
    const { runs } = await request<StartedRuns>("POST", at`/jobs/${job}/backfill`, range);
    toast(runs.length === 1 ? `Queued one run of ${job}.` : `Queued ${runs.length} runs of ${job}.`);
  }

  return (
    <FormDialog title={`Run past slots of ${job}`} submitLabel="Run" onSubmit={start} onClose={() => asked.set(null)}>
      <TextField
        path="from"
        label="First slot"
        hint="With an offset, or in the job's zone."
        placeholder="2027-04-16T10:30"
        code
        required
        defaultValue={stretch?.slot ?? ""}
      />
      <TextField
        path="until"
        label="Last slot"
        hint="Leave it empty for the first slot alone."
        code
        defaultValue={stretch?.lastSlot ?? ""}
      />
      <TextField
        path="params"
        label="Parameters"
        hint="In place of the job's own, for these runs only."
        placeholder='{ "name": "value" }'
        code
        rows={1}
      />
      <CheckField path="repeat" label="Also run the slots that have already succeeded" />
    </FormDialog>
  );
}
