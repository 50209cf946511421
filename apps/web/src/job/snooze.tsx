import type { Snooze } from "@belfry/model";
import { SnoozeButton, useSnoozes } from "../alerts/snoozing.tsx";
import { Time } from "../time/times.tsx";

function Snoozed({ snooze: { job, until, by } }: { snooze: Snooze }) {
  return (
    <p className="warn spring">
      {job === null ? "All alerts are snoozed" : "Snoozed"} until <Time at={until} />, by {by}.
    </p>
  );
}

export function SnoozeControl({ job }: { job: string }) {
  const { snoozes, error } = useSnoozes();
  const [own, general] = [job, null].map((of) => snoozes?.find((snooze) => snooze.job === of));
  return (
    <>
      {general && <Snoozed snooze={general} />}
      {error && <p className="note bad">Whether it is snoozed is not known. {error.message}</p>}
      <div className="actions">
        {own && <Snoozed snooze={own} />}
        <SnoozeButton job={job} isSnoozed={own !== undefined} />
      </div>
    </>
  );
}
