import { DAY, HOUR, invalidAt, toInstant } from "@belfry/model";
import { Temporal } from "temporal-polyfill";
import { useNow } from "../time/clock.ts";
import { displayZone } from "../time/display-zone.ts";
import { Button } from "../ui/buttons.tsx";
import { TextField } from "../ui/field.tsx";
import type { Typed } from "../ui/form.tsx";
import { FormDialog } from "../ui/form-dialog.tsx";
import { useSignal } from "../ui/signal.ts";
import type { RunFilter } from "./routes.ts";

const SPANS = { "Last hour": HOUR, "Last 24 hours": DAY, "Last 7 days": 7 * DAY, "Any time": undefined };

type TimeRange = Pick<RunFilter, "from" | "until">;

function onWallClock(instant: string | undefined, zone: string): string {
  const epochMs = Date.parse(instant ?? "");
  if (Number.isNaN(epochMs)) return "";
  const time = Temporal.Instant.fromEpochMilliseconds(epochMs).toZonedDateTimeISO(zone);
  return time.toPlainDateTime().toString({ smallestUnit: "minute" });
}

/** The range takes in all of its last minute, and both readings of an hour that the clocks repeat. */
function rangeOf(typed: Typed, zone: string): TimeRange {
  const instantOf = (text: string, disambiguation: "earlier" | "later") =>
    toInstant(Temporal.PlainDateTime.from(text).toZonedDateTime(zone, { disambiguation }).epochMilliseconds);
  const from = typed("from") && instantOf(typed("from"), "earlier");
  const until = typed("until") && instantOf(`${typed("until")}:59.999`, "later");
  if (from && until && from > until) throw invalidAt("until", "This lies before From. Choose a later time.");
  return { from, until };
}

interface TimeRangeDialogProps extends TimeRange {
  onChange(range: TimeRange): void;
  onClose(): void;
}

export default function TimeRangeDialog({ from, until, onChange, onClose }: TimeRangeDialogProps) {
  const zone = useSignal(displayZone);
  const now = useNow();
  const control = { type: "datetime-local", max: "9999-12-31T23:59" };
  return (
    <FormDialog
      title="Runs that were due"
      submitLabel="Apply"
      onSubmit={async (typed) => onChange(rangeOf(typed, zone))}
      onClose={onClose}
    >
      <div className="actions">
        {Object.entries(SPANS).map(([words, span]) => (
          <Button
            key={words}
            onClick={({ currentTarget }) => {
              onChange({ from: span === undefined ? undefined : toInstant(now - span), until: undefined });
              currentTarget.closest("dialog")?.close();
            }}
          >
            {words}
          </Button>
        ))}
      </div>
      <div className="side-by-side">
        <TextField path="from" label="From" hint={`In ${zone}.`} defaultValue={onWallClock(from, zone)} {...control} />
        <TextField
          path="until"
          label="Until"
          hint="Empty for no end."
          defaultValue={onWallClock(until, zone)}
          {...control}
        />
      </div>
    </FormDialog>
  );
}
