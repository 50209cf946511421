import { type Dialect, SCHEDULE_KINDS } from "@belfry/model";
import { X } from "lucide-react";
import { useNow } from "../../time/clock.ts";
import { displayZone } from "../../time/display-zone.ts";
import { formatDate } from "../../time/format.ts";
import { Button, IconButton } from "../../ui/buttons.tsx";
import { SelectField, TextField } from "../../ui/field.tsx";
import { useSignal } from "../../ui/signal.ts";
import type { Typing } from "../controls/draft-fields.tsx";
import { LimitFields, type LineProps } from "./limit-fields.tsx";
import { type PlainSchedule, writePlain } from "./plain-schedule.ts";
import { readPlain } from "./read-plain.ts";
import { ScheduleBuilder } from "./schedule-builder.tsx";
import type { ScheduleLine } from "./schedule-lines.ts";

const DIALECTS: Record<Dialect | "", string> = {
  "": "Detect",
  unix: "Unix cron",
  seconds: "Seconds first",
  quartz: "Quartz",
  hornbill: "Hornbill",
};

/** Which rules need a start is the server's call, so one is offered to each that has none. */
function StartOffer({ line, onChange }: LineProps) {
  const today = formatDate(useNow(), useSignal(displayZone));
  return (
    <div className="start-offer">
      <p className="note">Rules such as every second week need a start.</p>
      <Button onClick={() => onChange({ ...line, limits: { ...line.limits, from: today } })}>Start on {today}</Button>
    </div>
  );
}

export function ScheduleLineFields({ label, onRemove, ...props }: LineProps & { label: string; onRemove?(): void }) {
  const { path, line, onChange } = props;
  const retype = (changes: Partial<ScheduleLine>) =>
    onChange({ ...line, plain: undefined, ...changes, saved: undefined });
  function build(plain: PlainSchedule) {
    const afterFinish = plain.kind === "interval" ? line.limits.afterFinish : undefined;
    retype({
      plain,
      text: writePlain(plain),
      dialect: undefined,
      limits: { ...line.limits, afterFinish, days: undefined },
    });
  }
  return (
    <div className="schedule-line">
      <div className="with-button">
        <TextField
          path={`${path}.text`}
          alsoFor={["schedules", path, ...SCHEDULE_KINDS.map((kind) => `${path}.${kind}`)]}
          label={label}
          code
          placeholder="0 3 * * *"
          hint="Type cron, every 15m, a time spec, an RRULE or a date, or build it below."
          value={line.text}
          onChange={(event: Typing) => retype({ text: event.target.value })}
        />
        <SelectField
          path={`${path}.dialect`}
          label="Dialect"
          options={DIALECTS}
          value={line.dialect ?? ""}
          onChange={(event) => retype({ dialect: (event.target.value as Dialect) || undefined })}
        />
        {onRemove && <IconButton icon={X} label={`Remove ${label.toLowerCase()}`} onClick={onRemove} />}
      </div>
      <ScheduleBuilder plain={line.plain ?? readPlain(line.text, line.dialect)} onChange={build} />
      {/FREQ=/i.test(line.text) && !/DTSTART/i.test(line.text) && !line.limits.from && <StartOffer {...props} />}
      <LimitFields {...props} />
    </div>
  );
}
