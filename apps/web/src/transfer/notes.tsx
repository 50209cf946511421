import type { Note } from "@belfry/model";
import { CircleX, Info, TriangleAlert } from "lucide-react";
import { useFew } from "../ui/few.tsx";
import { type Look, StatusLabel } from "../ui/status.tsx";

const LEVELS: Record<Note["level"], Look & { rank: number }> = {
  error: { word: "Left out", icon: CircleX, tone: "bad", rank: 0 },
  warning: { word: "Warning", icon: TriangleAlert, tone: "warn", rank: 1 },
  info: { word: "Note", icon: Info, tone: "muted", rank: 2 },
};

const NOTES_AT_FIRST = 5;

interface NotesProps {
  label: string;
  notes: readonly Note[];
  /** The job that they stand under, which they need not name. */
  under?: string;
}

/** The gravest come first. */
export function Notes({ label, notes, under }: NotesProps) {
  const [few, more] = useFew(
    notes.toSorted((a, b) => LEVELS[a.level].rank - LEVELS[b.level].rank),
    NOTES_AT_FIRST,
  );
  if (notes.length === 0) return null;
  return (
    <div className="import-notes">
      <ul aria-label={label}>
        {few.map(({ level, message, job, file, line, path }, index) => {
          const place = [job !== under && job, file, line && `line ${line}`, path].filter(Boolean).join(", ");
          return (
            <li key={index}>
              <StatusLabel {...LEVELS[level]} />
              <p>
                {message} {place && <code className="muted">{place}</code>}
              </p>
            </li>
          );
        })}
      </ul>
      {more}
    </div>
  );
}
