import { useQuery } from "@tanstack/react-query";
import { Plus } from "lucide-react";
import { use, useState } from "react";
import { reads } from "../../api/reads.ts";
import { Button } from "../../ui/buttons.tsx";
import { FormError, faultsOf } from "../../ui/field.tsx";
import { JobText } from "../controls/draft-fields.tsx";
import { choicesOf, entryOf, linesOf } from "../draft/draft.ts";
import { useDraft } from "../draft/use-draft.ts";
import { ScheduleLineFields } from "./schedule-line-fields.tsx";
import { isFilled, type ScheduleLine, toLine } from "./schedule-lines.ts";
import { SchedulePreview } from "./schedule-preview.tsx";
import { usePreview } from "./use-preview.ts";

const ZONES = ["UTC", ...Intl.supportedValuesOf("timeZone")].map((zone) => <option key={zone} value={zone} />);

export function ScheduleFields() {
  const { draft, change } = useDraft();
  const { data: status } = useQuery(reads.status);
  const lines = linesOf(draft);
  const filled = lines.filter(isFilled);
  const timezone = String(entryOf(draft, "timezone")) || status?.timezone;
  const { data, error } = usePreview(filled, timezone, draft.base?.name);
  const formError = use(FormError);
  // A fault at one field of a schedule is often mended at another, so any change to them answers it.
  const [answered, setAnswered] = useState<Error | null>(null);
  const refusedOnSave = formError === answered ? null : formError;

  function setLines(schedules: ScheduleLine[]) {
    setAnswered(formError);
    change({ schedules });
  }

  return (
    <>
      <FormError value={faultsOf(error).length > 0 ? error : refusedOnSave}>
        {lines.map((line, index) => (
          <ScheduleLineFields
            key={index}
            label={index === 0 ? "Schedule" : `Schedule ${index + 1}`}
            path={`schedules[${filled.indexOf(line)}]`}
            line={line}
            onChange={(changed) => setLines(lines.with(index, changed))}
            onRemove={lines.length > 1 ? () => setLines(lines.toSpliced(index, 1)) : undefined}
          />
        ))}
        <Button look="quiet" icon={Plus} onClick={() => setLines([...lines, toLine({})])}>
          Add a schedule
        </Button>
        <JobText path="timezone" label="Time zone" list="zones" placeholder={status?.timezone} />
        <datalist id="zones">{ZONES}</datalist>
      </FormError>
      {filled.length === 0 && choicesOf(draft).type === "heartbeat" ? (
        <p className="preview warn">A heartbeat needs a schedule. Give it that of the job which it watches.</p>
      ) : (
        <SchedulePreview data={data} error={error} scheduled={filled.length > 0} timezone={timezone} />
      )}
    </>
  );
}
