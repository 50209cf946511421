import "./diff.css";
import { structuredPatch } from "diff";
import { useMemo } from "react";
import { stringify } from "yaml";

export interface DiffProps {
  /** null: it is new. Keys are compared in the order in which they stand. */
  before: object | null;
  /** null: it is deleted. */
  after: object | null;
}

const LONGEST_DIFF_MS = 500;

const asYaml = (document: object | null) =>
  document ? stringify(document, { lineWidth: 0, aliasDuplicateObjects: false }) : "";

function Line({ text }: { text: string }) {
  const Kind = text.startsWith("+") ? "ins" : text.startsWith("-") ? "del" : "span";
  return <Kind>{`${text.slice(0, 1)} ${text.slice(1)}`}</Kind>;
}

export default function DiffLines({ before, after }: DiffProps) {
  const patch = useMemo(
    () => structuredPatch("", "", asYaml(before), asYaml(after), "", "", { context: 3, timeout: LONGEST_DIFF_MS }),
    [before, after],
  );
  if (!patch) return <p className="muted">They differ in too many lines to show.</p>;
  if (patch.hunks.length === 0) return <p className="muted">Nothing differs.</p>;
  return (
    <figure className="diff mono" aria-label="Changes">
      {patch.hunks.map(({ oldStart, lines }) => (
        <div key={oldStart}>
          {lines.map((text, index) => (
            <Line key={index} text={text} />
          ))}
        </div>
      ))}
    </figure>
  );
}
