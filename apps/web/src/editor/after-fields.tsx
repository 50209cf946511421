import { Plus, X } from "lucide-react";
import { useId } from "react";
import { JobNames } from "../job/job-names.tsx";
import { OUTCOME_WORDS } from "../job/policy-words.ts";
import { Button, IconButton } from "../ui/buttons.tsx";
import { SelectField, TextField } from "../ui/field.tsx";
import { JobSelect, useEntry } from "./controls/draft-fields.tsx";
import { rowsOf } from "./draft/codecs.ts";

interface LinkProps {
  index: number;
  row: string[];
  onChange(row: string[]): void;
  onRemove(): void;
}

function LinkFields({ index, row, onChange, onRemove }: LinkProps) {
  const namesId = useId();
  const number = index === 0 ? "" : ` ${index + 1}`;
  const cell = (place: number) => ({
    value: row[place],
    onChange: (event: { target: { value: string } }) => onChange(row.with(place, event.target.value)),
  });
  return (
    <div className="after-link">
      <JobNames id={namesId} typed={row[0]} />
      <TextField
        path={`after[${index}].job`}
        alsoFor={index === 0 ? ["after", "after[0]"] : [`after[${index}]`]}
        label={`After job${number}`}
        list={namesId}
        {...cell(0)}
      />
      <SelectField path={`after[${index}].on`} label={`Outcome${number}`} options={OUTCOME_WORDS} {...cell(1)} />
      <IconButton icon={X} label={`Remove link ${index + 1}`} onClick={onRemove} />
      <TextField
        path={`after[${index}].if`}
        label={`Only if${number}`}
        code
        placeholder="Always"
        hint="A condition on that run, such as upstream.output.count > 0."
        {...cell(2)}
      />
    </div>
  );
}

export function AfterFields() {
  const [entry, set] = useEntry("after");
  const [join] = useEntry("join");
  const rows = rowsOf(entry);
  return (
    <>
      {rows.map((row, index) => (
        <LinkFields
          key={index}
          index={index}
          row={row}
          onChange={(changed) => set(rows.with(index, changed))}
          onRemove={() => set(rows.toSpliced(index, 1))}
        />
      ))}
      <Button look="quiet" icon={Plus} onClick={() => set([...rows, ["", "success", ""]])}>
        Start after another job
      </Button>
      {(rows.length > 1 || join === "all") && (
        <JobSelect
          path="join"
          label="Join"
          options={{ any: "Start after each of them", all: "Start once, after all of them" }}
          hint="To wait for all of them, one start must lead to them all."
        />
      )}
    </>
  );
}
