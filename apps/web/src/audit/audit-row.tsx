import type { AuditEntry } from "@belfry/model";
import { Link } from "@tanstack/react-router";
import { Time } from "../time/times.tsx";
import { deedNote, deedWords } from "./deed-words.ts";

export const auditHeading = (
  <div className="audit-row heading">
    <span className="audit-time">When</span>
    <span className="audit-actor">Who</span>
    <span className="audit-deed">What</span>
  </div>
);

export function AuditRow({ entry, selected }: { entry: AuditEntry; selected: boolean }) {
  const [words, name] = deedWords(entry);
  return (
    <div className={`row audit-row ${selected ? "selected" : ""}`}>
      <span className="audit-time muted">
        <Time at={entry.at} />
      </span>
      <span className="audit-actor clip">{entry.actor}</span>
      <span className="audit-deed clip">
        <Link from="/audit" search={(search) => ({ ...search, entry: entry.id })} className="row-link">
          {words} <strong>{name}</strong>
        </Link>
        <span className="muted">{deedNote(entry)}</span>
      </span>
    </div>
  );
}
