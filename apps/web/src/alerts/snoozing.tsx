import type { Snooze } from "@belfry/model";
import { useMutation, useQuery } from "@tanstack/react-query";
import { BellOff } from "lucide-react";
import { useState } from "react";
import { whole } from "../api/reads.ts";
import { at, request } from "../api/request.ts";
import { useNow } from "../time/clock.ts";
import { Button } from "../ui/buttons.tsx";
import { TextField } from "../ui/field.tsx";
import { FormDialog } from "../ui/form-dialog.tsx";
import { useMay } from "../ui/may.ts";

type OfJob = Pick<Snooze, "job">;

const pathOf = (job: string | null) => (job === null ? "/snooze" : at`/jobs/${job}/snooze`);

/** Those in force. */
export function useSnoozes() {
  // No change to snoozes is announced.
  const { data, error } = useQuery({ ...whole<Snooze>(["instance"], "/snoozes"), staleTime: 0 });
  const now = useNow();
  return { snoozes: data?.filter(({ until }) => Date.parse(until) > now), error };
}

/** Begins a snooze, or ends the one that is in force. */
export function SnoozeButton({ job, isSnoozed }: OfJob & { isSnoozed: boolean }) {
  const [isAsking, setAsking] = useState(false);
  const end = useMutation({ mutationFn: () => request("DELETE", pathOf(job)) });
  if (!useMay("operator")) return null;
  return (
    <>
      <Button icon={isSnoozed ? undefined : BellOff} onClick={() => (isSnoozed ? end.mutate() : setAsking(true))}>
        {isSnoozed ? "End the snooze" : job === null ? "Snooze all…" : "Snooze…"}
      </Button>
      {isAsking && (
        <FormDialog
          title={job === null ? "Snooze all alerts" : `Snooze the alerts of ${job}`}
          submitLabel="Snooze"
          onSubmit={(typed) => request("POST", pathOf(job), { for: typed("for") })}
          onClose={() => setAsking(false)}
        >
          <TextField path="for" label="For" hint="Such as 30m, 8h or 3d. Runs go on." defaultValue="2h" required />
        </FormDialog>
      )}
    </>
  );
}
