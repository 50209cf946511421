import { type Dialect, SCHEDULE_KINDS } from "@belfry/model";
import { useQuery } from "@tanstack/react-query";
import { X } from "lucide-react";
import type { ChangeEvent } from "react";
import { reads } from "../api/reads.ts";
import { useNow } from "../time/clock.ts";
import { displayZone } from "../time/display-zone.ts";
import { formatDate } from "../time/format.ts";
import { Button, IconButton } from "../ui/buttons.tsx";
import { CheckField, Field, SelectField, TextField } from "../ui/field.tsx";
import { useSignal } from "../ui/signal.ts";
import { Fold } from "./draft-fields.tsx";
import type { ScheduleLine } from "./schedule-lines.ts";

const DIALECTS: Record<Dialect | "", string> = {
  "": "Detect",
  unix: "Unix cron",
  seconds: "Seconds first",
  quartz: "Quartz",
  hornbill: "Hornbill",
};

const EXAMPLES = ["0 3 * * *", "every 15m", "09:00-17:00@15/week", "FREQ=MONTHLY;BYDAY=-1FR"];

type Typing = ChangeEvent<HTMLInputElement | HTMLTextAreaElement>;

interface LineProps {
  path: string;
  line: ScheduleLine;
  onChange(line: ScheduleLine): void;
}

function LimitFields({ path, line, onChange }: LineProps) {
  const { data: calendars = [] } = useQuery(reads.calendars);
  const { limits } = line;
  const except = limits.except ?? [];
  const calendarNames = [...new Set([...calendars.map(({ name }) => name), ...except])];
  const limit = (changes: ScheduleLine["limits"]) => onChange({ ...line, limits: { ...limits, ...changes } });
  const text = (key: "from" | "until" | "between") => ({
    path: `${path}.${key}`,
    code: true,
    value: limits[key] ?? "",
    onChange: (event: Typing) => limit({ [key]: event.target.value }),
  });
  function toggle(name: string) {
    const names = except.includes(name) ? except.filter((other) => other !== name) : [...except, name];
    limit({ except: names.length > 0 ? names : undefined });
  }
  const inUse = Object.entries(limits).flatMap(([key, value]) => (value ? `${key} ${value}` : []));

  return (
    <Fold title="Limits" about={inUse.join(" · ") || "From, until, a daily window, calendars"}>
      <div className="side-by-side">
        <TextField label="From" placeholder="2027-01-05T08:00" {...text("from")} />
        <TextField label="Until" placeholder="2027-12-31T23:59" {...text("until")} />
      </div>
      <TextField
        label="Each day between"
        placeholder="08:00-18:00"
        hint="Both ends count. It may span midnight."
        {...text("between")}
      />
      <Field
        path={`${path}.except`}
        label="Except on the dates of"
        hint={calendarNames.length === 0 && "There are no calendars yet."}
      >
        {({ name: _, ...control }) => (
          <div className="actions" {...control}>
            {calendarNames.map((name) => (
              <button
                key={name}
                type="button"
                className="chip"
                aria-pressed={except.includes(name)}
                onClick={() => toggle(name)}
              >
                {name}
              </button>
            ))}
          </div>
        )}
      </Field>
      <CheckField
        path={`${path}.afterFinish`}
        label="Count an interval from the end of the last run"
        checked={!!limits.afterFinish}
        onChange={(event) => limit({ afterFinish: event.target.checked })}
      />
      <CheckField
        path={`${path}.days`}
        label="Cron's day of the month and weekday must both match"
        checked={!!limits.days}
        onChange={(event) => limit({ days: event.target.checked ? "both" : undefined })}
      />
    </Fold>
  );
}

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
  const retype = (changes: Partial<ScheduleLine>) => onChange({ ...line, ...changes, saved: undefined });
  return (
    <div className="schedule-line">
      <div className="with-button">
        <TextField
          path={`${path}.text`}
          alsoFor={["schedules", path, ...SCHEDULE_KINDS.map((kind) => `${path}.${kind}`)]}
          label={label}
          code
          placeholder="Cron, interval, time spec, RRULE or date"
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
      {line.text === "" && (
        <div className="actions">
          {EXAMPLES.map((text) => (
            <button key={text} type="button" className="tag mono" onClick={() => retype({ text })}>
              {text}
            </button>
          ))}
        </div>
      )}
      {/FREQ=/i.test(line.text) && !/DTSTART/i.test(line.text) && !line.limits.from && <StartOffer {...props} />}
      <LimitFields {...props} />
    </div>
  );
}
