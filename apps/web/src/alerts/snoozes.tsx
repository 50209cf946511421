import { Link } from "@tanstack/react-router";
import { BellOff } from "lucide-react";
import { Time } from "../time/times.tsx";
import { Unread } from "../ui/empty.tsx";
import { useFew } from "../ui/few.tsx";
import { PageSection } from "../ui/page-section.tsx";
import { SnoozeButton, useSnoozes } from "./snoozing.tsx";

export function Snoozes() {
  const { snoozes, error } = useSnoozes();
  const [few, more] = useFew(snoozes ?? [], 10);
  return (
    <PageSection
      title="Snoozes"
      about="Nothing is sent meanwhile. A job that still fails afterwards is alerted then."
      button={<SnoozeButton job={null} isSnoozed={false} />}
    >
      {!snoozes && <Unread error={error} />}
      {snoozes?.length === 0 && <p className="card none">Nothing is snoozed. A job is snoozed on its own page.</p>}
      {few.length > 0 && (
        <div className="card">
          <ul aria-label="Snoozes" className="card-rows">
            {few.map(({ job, until, by }) => (
              <li key={job ?? ""} className="snooze-row">
                <BellOff className="warn" />
                <p className="spring">
                  <strong>
                    {job === null ? (
                      "All alerts"
                    ) : (
                      <Link to="/jobs/$name" params={{ name: job }}>
                        {job}
                      </Link>
                    )}
                  </strong>{" "}
                  <span className="muted">
                    until <Time at={until} />, by {by}
                  </span>
                </p>
                <SnoozeButton job={job} isSnoozed />
              </li>
            ))}
          </ul>
          {more}
        </div>
      )}
    </PageSection>
  );
}
