import type { Schedule } from "@belfry/model";
import { useQuery } from "@tanstack/react-query";
import { Plus } from "lucide-react";
import { use, useCallback, useMemo, useState } from "react";
import { reads } from "../../api/reads.ts";
import { Button } from "../../ui/buttons.tsx";
import { FormError, faultsOf } from "../../ui/field.tsx";
import { JobText } from "../controls/draft-fields.tsx";
import { choicesOf, entryOf } from "../draft/draft.ts";
import { useDraft } from "../draft/use-draft.ts";
import { ScheduleLineFields } from "./schedule-line-fields.tsx";
import { isFilled, type ScheduleLine, toLine } from "./schedule-lines.ts";
import { SchedulePreview } from "./schedule-preview.tsx";
import { usePreview } from "./use-preview.ts";

const ZONES = (
  <datalist id="zones">
    {["UTC", ...Intl.supportedValuesOf("timeZone")].map((zone) => (
      <option key={zone} value={zone} />
    ))}
  </datalist>
);

export function ScheduleFields() {
  const { draft, change } = useDraft();
  const { data: status } = useQuery(reads.status);
  const saved = draft.document.schedules as Schedule[] | undefined;
  const lines = useMemo(() => draft.schedules ?? (saved?.length ? saved : [{}]).map(toLine), [draft.schedules, saved]);
  const filled = useMemo(() => lines.filter(isFilled), [lines]);
  const timezone = String(entryOf(draft, "timezone")) || status?.timezone;
  const { data, error } = usePreview(filled, timezone, draft.base?.name);
  const formError = use(FormError);
  // A fault at one field of a schedule is often mended at another, so any change to them answers it.
  const [answered, setAnswered] = useState<Error | null>(null);
  const refusedOnSave = formError === answered ? null : formError;

  const setLines = useCallback(
    (schedules: ScheduleLine[]) => {
      setAnswered(formError);
      change({ schedules });
    },
    [formError, change],
  );

  const lineFields = useMemo(
    () =>
      lines.map((line, index) => (
        <ScheduleLineFields
          key={index}
          label={index === 0 ? "Schedule" : `Schedule ${index + 1}`}
          path={`schedules[${filled.indexOf(line)}]`}
          line={line}
          onChange={(changed) => setLines(lines.with(index, changed))}
          onRemove={lines.length > 1 ? () => setLines(lines.toSpliced(index, 1)) : undefined}
        />
      )),
    [lines, filled, setLines],
  );

  return (
    <FormError value={faultsOf(error).length > 0 ? error : refusedOnSave}>
      {lineFields}
      {filled.length === 0 && choicesOf(draft).type === "heartbeat" ? (
        <p className="preview warn">A heartbeat needs a schedule. Give it that of the job which it watches.</p>
      ) : (
        <SchedulePreview data={data} error={error} scheduled={filled.length > 0} timezone={timezone} />
      )}
      <Button look="quiet" icon={Plus} onClick={() => setLines([...lines, toLine({})])}>
        Add a schedule
      </Button>
      <JobText path="timezone" label="Time zone" list="zones" placeholder={status?.timezone} />
      {ZONES}
    </FormError>
  );
}
