import type { JobView, Notify } from "@belfry/model";
import { useQuery } from "@tanstack/react-query";
import { Link } from "@tanstack/react-router";
import { reads } from "../api/reads.ts";
import { Fact, Section } from "../ui/facts.tsx";
import { SnoozeControl } from "./snooze.tsx";

function describeRule({ on = ["failure", "missed"], afterFailures = 1, longerThan, noSuccessFor, to }: Notify): string {
  const causes = [
    on.includes("failure") && (afterFailures > 1 ? `fails ${afterFailures} times in a row` : "fails"),
    on.includes("missed") && "misses a slot",
    on.includes("output") && "prints anything",
    longerThan && `takes longer than ${longerThan}`,
    noSuccessFor && `has not succeeded for ${noSuccessFor}`,
  ].filter((cause) => typeof cause === "string");
  if (causes.length === 0) return "Never";
  const when = new Intl.ListFormat("en-GB", { type: "disjunction" }).format(causes);
  return `When it ${when}${to ? `, to ${to.join(", ")}` : ""}`;
}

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
            <Link to="/alerts" className="button">
              Set up alerts
            </Link>
          )}
        </div>
      ) : (
        <>
          <dl className="facts">
            {rules.map((rule, index) => (
              <Fact key={index} label={rule.channel}>
                {describeRule(rule)}
              </Fact>
            ))}
          </dl>
          <SnoozeControl job={job.name} />
        </>
      )}
    </Section>
  );
}
