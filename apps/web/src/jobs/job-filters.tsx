import type { JobCounts, JobState } from "@belfry/model";
import { useNavigate, useSearch } from "@tanstack/react-router";
import { Tag, X } from "lucide-react";
import { formatCount } from "../ui/counts.ts";
import { JOB_STATES, StatusLabel } from "../ui/status.tsx";

export function JobFilters({ counts }: { counts: JobCounts }) {
  const { state, tag } = useSearch({ from: "/" });
  const navigate = useNavigate({ from: "/" });
  const filter = (by: { state?: JobState; tag?: string }) => navigate({ search: (search) => ({ ...search, ...by }) });
  const states = (Object.keys(JOB_STATES) as JobState[]).filter((each) => counts.states[each] > 0 || each === state);
  return (
    <div className="filters">
      <button type="button" className="chip" aria-pressed={!state} onClick={() => filter({ state: undefined })}>
        All <span className="muted">{formatCount(counts.total)}</span>
      </button>
      {tag && (
        <button type="button" className="chip" aria-pressed onClick={() => filter({ tag: undefined })}>
          <Tag />
          {tag}
          <X aria-label="Clear" />
        </button>
      )}
      {states.map((each) => (
        <button
          key={each}
          type="button"
          className="chip"
          aria-pressed={each === state}
          onClick={() => filter({ state: each === state ? undefined : each })}
        >
          <StatusLabel {...JOB_STATES[each]} /> <span className="muted">{formatCount(counts.states[each])}</span>
        </button>
      ))}
    </div>
  );
}
