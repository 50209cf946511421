import type { Preview } from "@belfry/model";
import { Countdown, Time } from "./times.tsx";

export function Upcoming({ preview }: { preview: Omit<Preview, "description"> }) {
  if (preview.next.length === 0) return <p className="muted">No slot lies ahead.</p>;
  return (
    <>
      <ol className="timetable" aria-label="Next slots">
        {preview.next.map((slot) => (
          <li key={slot}>
            <Time at={slot} full />
            <Countdown to={slot} />
          </li>
        ))}
      </ol>
      {preview.clockChange && <p className="callout warn">{preview.clockChange}</p>}
    </>
  );
}
