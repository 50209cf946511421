import type { Calendar } from "@belfry/model";
import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { reads } from "../api/reads.ts";
import { Button } from "../ui/buttons.tsx";
import { Field, TextField } from "../ui/field.tsx";
import type { Typed } from "../ui/form.tsx";
import { NamedTable } from "../ui/named-table.tsx";
import { toastError } from "../ui/toasts.tsx";

const showDates = ({ dates }: Calendar) =>
  dates.map((date) => (typeof date === "string" ? date : `${date.from} to ${date.until}`));

function readDates(text: string): Calendar["dates"] {
  const lines = text.split("\n").flatMap((line) => line.trim() || []);
  return lines.map((line) => {
    const [, from, until] = /^(\S+)\s+to\s+(\S+)$/.exec(line) ?? [];
    return from && until ? { from, until } : line;
  });
}

function toCalendar(typed: Typed, name: string): Calendar {
  return {
    name,
    description: typed("description") || undefined,
    dates: readDates(typed("dates")),
    ics: typed("ics") || undefined,
  };
}

function IcsField({ saved = "" }: { saved?: string }) {
  const [ics, setIcs] = useState(saved);
  return (
    <Field path="ics" label="An .ics file" hint="The days of its events are excepted too.">
      {({ name, ...control }) => (
        <div className="actions">
          <input type="hidden" name={name} value={ics} />
          {ics ? (
            <>
              <span>A file of {Math.ceil(new Blob([ics]).size / 1000)} kB is loaded.</span>
              <Button aria-invalid={control["aria-invalid"]} onClick={() => setIcs("")}>
                Remove it
              </Button>
            </>
          ) : (
            <input
              {...control}
              type="file"
              accept=".ics,text/calendar"
              onChange={(event) => event.target.files?.[0]?.text().then(setIcs, toastError)}
            />
          )}
        </div>
      )}
    </Field>
  );
}

export function CalendarsScreen() {
  return (
    <div className="page">
      <NamedTable
        title="Calendars"
        about="Dates on which a schedule is skipped, such as holidays or a change freeze."
        noun="calendar"
        collection="calendars"
        query={useQuery(reads.calendars)}
        columns={{
          Description: (calendar) => calendar.description,
          Dates: (calendar) => (
            <span className="clip muted">
              {[...(calendar.ics ? ["From an .ics file"] : []), ...showDates(calendar)].join(", ")}
            </span>
          ),
        }}
        toBody={toCalendar}
        fields={(calendar) => (
          <>
            <TextField path="description" label="Description" defaultValue={calendar?.description} />
            <TextField
              path="dates"
              label="Dates"
              code
              rows={5}
              placeholder={"2027-05-01\n2027-12-24 to 2027-12-31"}
              hint="A date or a range on each line."
              defaultValue={calendar && showDates(calendar).join("\n")}
            />
            <IcsField saved={calendar?.ics} />
          </>
        )}
      />
    </div>
  );
}
