import type { JobCounts, JobFilter, JobState } from "@belfry/model";
import { useQuery } from "@tanstack/react-query";
import { useNavigate, useSearch } from "@tanstack/react-router";
import { X } from "lucide-react";
import { useState } from "react";
import { reads } from "../api/reads.ts";
import { formatCount } from "../ui/counts.ts";
import { JOB_STATES, StatusLabel } from "../ui/status.tsx";

export function TagFilter({ tag = "", onChange }: { tag?: string; onChange(tag: string): void }) {
  // Any run would have the tags counted again, so they follow changes only while the field is in use.
  const [inUse, setInUse] = useState(false);
  const { data: tags = [] } = useQuery({ ...reads.tags, enabled: (query) => inUse || !query.state.data });
  return (
    <select
      className="tag-filter"
      aria-label="Tag"
      value={tag}
      onChange={({ target }) => onChange(target.value)}
      onPointerEnter={() => setInUse(true)}
      onPointerLeave={() => setInUse(false)}
      onFocus={() => setInUse(true)}
      onBlur={() => setInUse(false)}
    >
      <option value="">Any tag</option>
      {tag && !tags.some((each) => each.tag === tag) && <option value={tag}>{tag}</option>}
      {tags.map((each) => (
        <option key={each.tag} value={each.tag}>
          {each.tag} ({formatCount(each.jobs)})
        </option>
      ))}
    </select>
  );
}

export function JobFilters({ counts }: { counts: JobCounts }) {
  const { state, tag, source } = useSearch({ from: "/" });
  const navigate = useNavigate({ from: "/" });
  const filter = (by: JobFilter) => navigate({ search: (search) => ({ ...search, ...by }) });
  const states = (Object.keys(JOB_STATES) as JobState[]).filter((each) => counts.states[each] > 0 || each === state);
  return (
    <>
      <div className="filters">
        <button type="button" className="chip" aria-pressed={!state} onClick={() => filter({ state: undefined })}>
          All <span className="muted">{formatCount(counts.total)}</span>
        </button>
        {source && (
          <button type="button" className="chip" aria-pressed onClick={() => filter({ source: undefined })}>
            {source.replace(":", " ")}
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
      <TagFilter tag={tag} onChange={(chosen) => filter({ tag: chosen || undefined })} />
    </>
  );
}
