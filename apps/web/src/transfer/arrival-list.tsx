import { ChevronDown, ChevronRight } from "lucide-react";
import { useRef, useState } from "react";
import { Time } from "../time/times.tsx";
import { Upcoming } from "../time/upcoming.tsx";
import { formatCount } from "../ui/counts.ts";
import { Section } from "../ui/facts.tsx";
import { useFew } from "../ui/few.tsx";
import { JobDiff } from "../ui/job-diff.tsx";
import { useRowKeys } from "../ui/row-keys.ts";
import { SearchBox } from "../ui/search-box.tsx";
import { type Selection, Tick } from "../ui/selection.tsx";
import { JOB_STATES, StatusLabel } from "../ui/status.tsx";
import { type Arrival, needsALook } from "./arrivals.ts";
import { Notes } from "./notes.tsx";

const CHANGES = { created: "New", updated: "Replaces", unchanged: "Here already" };

interface ArrivalRowProps {
  arrival: Arrival;
  ticked: boolean;
  onTick: Selection["toggle"];
}

function ArrivalRow({ arrival: { job, change, upcoming, notes }, ticked, onTick }: ArrivalRowProps) {
  const [isOpen, setOpen] = useState(false);
  const Chevron = isOpen ? ChevronDown : ChevronRight;
  const { action, ...rest } = job;
  const next = upcoming?.next[0];
  const follows = job.after.length > 0 && `After ${job.after.map((link) => link.job).join(", ")}`;
  const when = (job.schedules.length === 0 && follows) || upcoming?.description;
  return (
    <li>
      <div className="row arrival">
        <Tick name={job.name} ticked={ticked} onTick={onTick} />
        <span className="arrival-name">
          <button type="button" className="row-link clip" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
            {job.name}
          </button>
          <span className={change === "updated" ? "tag warn" : "tag"}>{CHANGES[change]}</span>
        </span>
        <span className="muted">{when}</span>
        <span>{job.enabled ? next && <Time at={next} /> : <StatusLabel {...JOB_STATES.disabled} />}</span>
        <Chevron className="muted" />
      </div>
      <Notes label={`Notes on ${job.name}`} notes={notes} under={job.name} />
      {isOpen && (
        <div className="arrival-details">
          <Section title={job.enabled ? "Next runs" : "Next runs, once it is enabled"}>
            <Upcoming preview={{ next: upcoming?.next ?? [], clockChange: null }} />
          </Section>
          <Section title="The job">
            <JobDiff before={null} after={{ action, ...rest }} />
          </Section>
        </div>
      )}
    </li>
  );
}

interface ArrivalListProps {
  arrivals: Arrival[];
  leftOut: ReadonlySet<string>;
  onChange(leftOut: Set<string>): void;
}

export function ArrivalList({ arrivals, leftOut, onChange }: ArrivalListProps) {
  const [words, setWords] = useState("");
  const [onlyFlagged, setOnlyFlagged] = useState(false);
  const list = useRef<HTMLUListElement>(null);
  const lastTicked = useRef("");
  useRowKeys(list);

  const flagged = arrivals.filter(needsALook);
  const sought = words.trim().toLowerCase();
  const matching = (onlyFlagged ? flagged : arrivals).filter(({ job }) => job.name.toLowerCase().includes(sought));
  const names = matching.map(({ job }) => job.name);
  const areAllTicked = names.every((name) => !leftOut.has(name));
  const [few, more] = useFew(matching);

  function choose(some: string[], isChosen: boolean) {
    const changed = new Set(leftOut);
    for (const name of some) changed[isChosen ? "delete" : "add"](name);
    onChange(changed);
  }

  function tick(name: string, span: boolean) {
    const from = span && names.includes(lastTicked.current) ? lastTicked.current : name;
    const ends = [names.indexOf(from), names.indexOf(name)];
    choose(names.slice(Math.min(...ends), Math.max(...ends) + 1), leftOut.has(name));
    lastTicked.current = name;
  }

  return (
    <div className="card arrivals">
      <h2 className="unseen">Jobs</h2>
      <div className="toolbar">
        <Tick name="all jobs that match" ticked={areAllTicked} onTick={() => choose(names, !areAllTicked)} />
        <button type="button" className="chip" aria-pressed={!onlyFlagged} onClick={() => setOnlyFlagged(false)}>
          All <span className="muted">{formatCount(arrivals.length)}</span>
        </button>
        <button type="button" className="chip" aria-pressed={onlyFlagged} onClick={() => setOnlyFlagged(true)}>
          To look at <span className="muted">{formatCount(flagged.length)}</span>
        </button>
        <SearchBox label="Search names" shortcut="/" value={words} onChange={setWords} />
      </div>
      <ul ref={list} aria-label="Jobs in the file">
        {few.map((arrival) => (
          <ArrivalRow key={arrival.job.name} arrival={arrival} ticked={!leftOut.has(arrival.job.name)} onTick={tick} />
        ))}
      </ul>
      {few.length === 0 && <p className="padded muted">No job matches.</p>}
      {more}
    </div>
  );
}
