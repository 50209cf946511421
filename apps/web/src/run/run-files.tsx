import type { Attachment } from "@belfry/model";
import { useQuery } from "@tanstack/react-query";
import { whole } from "../api/reads.ts";
import { apiUrl, at } from "../api/request.ts";
import { Section } from "../ui/facts.tsx";

const PICTURES = ["image/png", "image/jpeg"];

const size = new Intl.NumberFormat("en-US", {
  notation: "compact",
  style: "unit",
  unit: "byte",
  unitDisplay: "narrow",
});

/** The latest first, which after a failure are its screenshots. */
const latestFirst = (files: Attachment[]) => files.toSorted((a, b) => b.attachedAt.localeCompare(a.attachedAt));

export function RunFiles({ id }: { id: string }) {
  const path = at`/runs/${id}/attachments`;
  const { data: files = [], error } = useQuery({ ...whole<Attachment>(["run", id], path), select: latestFirst });
  if (files.length === 0 && !error) return null;
  return (
    <Section title="Files">
      {error && <p className="note bad">{error.message}</p>}
      <ul className="timetable run-files" aria-label="Files">
        {files.map(({ name, contentType, bytes, attachedAt }) => {
          const url = apiUrl(path + at`/${name}`);
          return (
            // A file that is attached anew under its name is loaded anew.
            <li key={name + attachedAt}>
              {PICTURES.includes(contentType) && (
                <a href={url} target="_blank" rel="noreferrer" className="run-picture">
                  <img src={url} alt={`${name} in full size`} loading="lazy" />
                </a>
              )}
              <a href={url} download={name} className="link">
                {name}
              </a>
              <span className="muted">{size.format(bytes)}</span>
            </li>
          );
        })}
      </ul>
    </Section>
  );
}
