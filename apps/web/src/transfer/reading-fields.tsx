import type { ImportResult } from "@belfry/model";
import { keyOf } from "../frame/root-route.ts";
import { SelectField, TextField } from "../ui/field.tsx";
import { FORMATS, type Upload } from "./upload.ts";

interface ReadingFieldsProps {
  upload: Upload;
  /** What the server took for all that the upload leaves open. */
  assumed: ImportResult["import"];
  onChange(upload: Upload): void;
}

export function ReadingFields({ upload, assumed, onChange }: ReadingFieldsProps) {
  const zones = [...new Set([assumed.timezone, "UTC", ...Intl.supportedValuesOf("timeZone")])].sort();

  function rename({ currentTarget }: { currentTarget: { value: string } }) {
    const filename = currentTarget.value.trim() || undefined;
    if (filename !== upload.filename) onChange({ ...upload, filename });
  }

  return (
    <div className="reading-fields">
      <SelectField
        path="from"
        label="Format"
        hint={upload.from ? "" : "Recognised from the content."}
        options={FORMATS}
        value={upload.from ?? assumed.from}
        onChange={({ target }) => onChange({ ...upload, from: keyOf(FORMATS, target.value) })}
      />
      <SelectField
        path="timezone"
        label="Time zone"
        hint="That of the old scheduler's machine."
        options={Object.fromEntries(zones.map((zone) => [zone, zone]))}
        value={upload.timezone ?? assumed.timezone}
        onChange={({ target }) => onChange({ ...upload, timezone: target.value })}
      />
      <TextField
        path="filename"
        label="File name"
        placeholder="None"
        hint="A later import under this name updates these jobs. Give another machine's file another name."
        defaultValue={upload.filename}
        onBlur={rename}
        onKeyDown={(event: { key: string; currentTarget: { value: string } }) => event.key === "Enter" && rename(event)}
      />
    </div>
  );
}
