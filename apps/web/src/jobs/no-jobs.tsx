import { type JobCounts, type JobFilter, plural } from "@belfry/model";
import { Link } from "@tanstack/react-router";
import { CalendarClock, SearchX } from "lucide-react";
import { Empty } from "../ui/empty.tsx";
import { Only } from "../ui/only.tsx";
import { FirstJobs } from "./first-jobs.tsx";

function NextStep({ states }: JobCounts) {
  return states.paused > 0 ? (
    <Link to="/" search={{ state: "paused" }} className="button">
      Show {plural(states.paused, "paused job")}
    </Link>
  ) : (
    <Only for="admin">
      <Link to="/jobs/new" className="button">
        Schedule a job
      </Link>
    </Only>
  );
}

/** Above a list whose schedules are all paused, as after an import. A failing job may still have a slot ahead. */
export function NothingUpcoming(counts: JobCounts) {
  const { scheduled, failing, paused } = counts.states;
  if (scheduled + failing > 0 || paused === 0) return null;
  return (
    <p className="nothing-upcoming">
      <CalendarClock className="muted" />
      <span className="spring">Nothing is coming up.</span>
      <NextStep {...counts} />
    </p>
  );
}

export function NoJobs({ counts, filter: { q, tag, state, source } }: { counts: JobCounts; filter: JobFilter }) {
  if (counts.total === 0) return <FirstJobs />;
  const isNarrowed = q || tag || source;
  if (!isNarrowed && !state) return null;
  if (!isNarrowed && state === "scheduled" && counts.states.failing === 0) {
    return (
      <Empty icon={CalendarClock} title="Nothing is coming up" text="No job is waiting for a slot.">
        <NextStep {...counts} />
      </Empty>
    );
  }
  return (
    <Empty icon={SearchX} title="No job matches" text="Try other words, or look at all jobs.">
      <Link to="/" className="button">
        Clear the filters
      </Link>
    </Empty>
  );
}
