import type { Snooze } from "@belfry/model";
import { useMutation, useQuery } from "@tanstack/react-query";
import { BellOff } from "lucide-react";
import { useState } from "react";
import { whole } from "../api/reads.ts";
import { at, request } from "../api/request.ts";
import { useNow } from "../time/clock.ts";
import { Time } from "../time/times.tsx";
import { Button } from "../ui/buttons.tsx";
import { TextField } from "../ui/field.tsx";
import { FormDialog } from "../ui/form-dialog.tsx";

const snoozes = whole<Snooze>(["instance"], "/snoozes");

function Snoozed({ snooze: { job, until, by } }: { snooze: Snooze }) {
  return (
    <p className="warn spring">
      {job === null ? "All alerts are snoozed" : "Snoozed"} until <Time at={until} />, by {by}.
    </p>
  );
}

export function SnoozeControl({ job }: { job: string }) {
  const path = at`/jobs/${job}/snooze`;
  const { data = [], error } = useQuery(snoozes);
  const now = useNow();
  const inForce = (of: string | null) => data.find((snooze) => snooze.job === of && Date.parse(snooze.until) > now);
  const [own, general] = [inForce(job), inForce(null)];
  const [asking, setAsking] = useState(false);
  const end = useMutation({ mutationFn: () => request("DELETE", path) });
  return (
    <>
      {general && <Snoozed snooze={general} />}
      {error && <p className="note bad">Whether it is snoozed is not known. {error.message}</p>}
      <div className="actions">
        {own && <Snoozed snooze={own} />}
        <Button icon={own ? undefined : BellOff} onClick={() => (own ? end.mutate() : setAsking(true))}>
          {own ? "End the snooze" : "Snooze…"}
        </Button>
      </div>
      {asking && (
        <FormDialog
          title={`Snooze the alerts of ${job}`}
          submitLabel="Snooze"
          onSubmit={(typed) => request("POST", path, { for: typed("for") })}
          onClose={() => setAsking(false)}
        >
          <TextField
            path="for"
            label="For"
            hint="Such as 30m, 8h or 3d. The job keeps running."
            defaultValue="2h"
            required
          />
        </FormDialog>
      )}
    </>
  );
}
