import type { JobView } from "@belfry/model";
import { useQuery } from "@tanstack/react-query";
import { Link } from "@tanstack/react-router";
import { RuleFacts } from "../alerts/rule-facts.tsx";
import { reads } from "../api/reads.ts";
import { Section } from "../ui/facts.tsx";
import { Only } from "../ui/only.tsx";
import { SnoozeControl } from "./snooze.tsx";

export function JobAlerts({ job }: { job: JobView }) {
  const { data: settings } = useQuery(reads.settings);
  const rules = job.notify ?? settings?.notify;
  if (!rules) return null;
  return (
    <Section title={!job.notify && rules.length > 0 ? "Alerts, by the default rules" : "Alerts"}>
      {rules.length === 0 ? (
        <div className="actions">
          <p className="muted spring">{job.notify ? "Its alerts are switched off." : "Nobody is told if it fails."}</p>
          {!job.notify && (
            <Only for="admin">
              <Link to="/alerts" className="button">
                Set up alerts
              </Link>
            </Only>
          )}
        </div>
      ) : (
        <>
          <RuleFacts rules={rules} />
          <SnoozeControl job={job.name} />
        </>
      )}
    </Section>
  );
}
