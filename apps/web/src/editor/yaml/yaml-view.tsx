import "./yaml-view.css";
import { type KeyboardEvent, use, useId, useMemo, useRef, useState } from "react";
import { FormError, faultsOf } from "../../ui/field.tsx";
import { useDraft } from "../draft/use-draft.ts";
import { toLine } from "../schedule/schedule-lines.ts";
import { SchedulePreview } from "../schedule/schedule-preview.tsx";
import { usePreview } from "../schedule/use-preview.ts";
import type { Check } from "../use-check.ts";
import { placeFaults } from "./yaml-text.ts";

function keepIndent(event: KeyboardEvent<HTMLTextAreaElement>) {
  const { value, selectionStart, readOnly } = event.currentTarget;
  if (event.key !== "Enter" || event.nativeEvent.isComposing || readOnly) return;
  event.preventDefault();
  const line = value.slice(0, selectionStart).split("\n").at(-1) ?? "";
  // Of the ways to insert text, only this one can be undone with Ctrl-Z.
  document.execCommand("insertText", false, `\n${/^ */.exec(line)?.[0]}`);
}

function Slots({ check }: { check: Check }) {
  const { base } = useDraft().draft;
  const job = check.data?.job;
  const lines = job?.schedules?.map(toLine) ?? [];
  const preview = usePreview(lines, job?.timezone, base?.name);
  return job && <SchedulePreview {...preview} scheduled={lines.length > 0} timezone={job.timezone} />;
}

export default function YamlView({ check, readOnly }: { check: Check; readOnly: boolean }) {
  const { draft, change } = useDraft();
  const { yaml: text = "" } = draft;
  const area = useRef<HTMLTextAreaElement>(null);
  const faultsId = useId();
  const refused = use(FormError);
  const [answered, setAnswered] = useState(refused);
  // The server's words for a fault are the more exact, where it has any.
  const error = faultsOf(check.error).length > 0 ? check.error : refused === answered ? null : refused;
  const faults = useMemo(() => (error ? placeFaults(text, faultsOf(error)) : []), [text, error]);
  const lines = text.split("\n");

  function goTo(line: number) {
    const start = lines.slice(0, line - 1).reduce((sum, { length }) => sum + length + 1, 0);
    area.current?.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
    area.current?.focus();
  }

  return (
    <div className="yaml-view">
      <div className="yaml-text mono">
        <div aria-hidden>
          {lines.map((_, index) => (
            <span key={index} className={faults.some(({ line }) => line === index + 1) ? "bad" : undefined}>
              {index + 1}
            </span>
          ))}
        </div>
        <textarea
          ref={area}
          aria-label="The job as YAML"
          aria-invalid={faults.length > 0}
          aria-describedby={faultsId}
          wrap="off"
          autoCapitalize="off"
          spellCheck={false}
          readOnly={readOnly}
          value={text}
          onKeyDown={keepIndent}
          onChange={({ target }) => {
            setAnswered(refused);
            change({ yaml: target.value, yamlLeads: true });
          }}
        />
      </div>
      <div className="fields">
        <ul id={faultsId} className="yaml-faults" aria-label="Errors" aria-live="polite">
          {faults.map(({ line, path, message }, index) => (
            <li key={index}>
              <button type="button" className="callout bad" onClick={() => goTo(line)}>
                <strong>Line {line}</strong> {path && <code>{path}</code>}
                <span>{message}</span>
              </button>
            </li>
          ))}
        </ul>
        {faults.length === 0 && <Slots check={check} />}
        <p className="note">The same job as in the form, written as in a jobs file. Comments are not saved.</p>
      </div>
    </div>
  );
}
