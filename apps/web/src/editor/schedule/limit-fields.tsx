import { useQuery } from "@tanstack/react-query";
import { reads } from "../../api/reads.ts";
import { CheckField, Field, TextField } from "../../ui/field.tsx";
import { Fold, type Typing } from "../controls/draft-fields.tsx";
import type { ScheduleLine } from "./schedule-lines.ts";

export interface LineProps {
  path: string;
  line: ScheduleLine;
  onChange(line: ScheduleLine): void;
}

export function LimitFields({ path, line, onChange }: LineProps) {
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
        onChange={(event) => limit({ afterFinish: event.target.checked || undefined })}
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
