import type { Preview } from "@belfry/model";
import { displayZone } from "../../time/display-zone.ts";
import { Upcoming } from "../../time/upcoming.tsx";
import { faultsOf } from "../../ui/field.tsx";
import { useSignal } from "../../ui/signal.ts";

interface PreviewProps {
  data: Preview | undefined;
  error: Error | null;
  scheduled: boolean;
  timezone: string | undefined;
}

export function SchedulePreview({ data, error, scheduled, timezone }: PreviewProps) {
  const shownIn = useSignal(displayZone);
  return (
    <section className="preview" aria-label="Preview">
      {/* Not the times, whose countdowns would be read out every second. */}
      <p aria-live="polite" className={scheduled && !error ? undefined : "muted"}>
        {!scheduled ? (
          "Without a schedule, the job runs only when you start it, or a hook or another job does."
        ) : error ? (
          faultsOf(error).length > 0 ? (
            "This cannot be read yet."
          ) : (
            error.message
          )
        ) : (
          <strong>{data?.description}</strong>
        )}
      </p>
      {scheduled && data && (
        <>
          {timezone && shownIn !== timezone && (
            <p className="muted">
              The schedule is read in {timezone}; these times are in {shownIn}.
            </p>
          )}
          <Upcoming preview={data} />
        </>
      )}
    </section>
  );
}
