import { useQuery } from "@tanstack/react-query";
import { Link } from "@tanstack/react-router";
import { CalendarRange, X } from "lucide-react";
import { lazy, Suspense, useId, useState } from "react";
import { reads } from "../api/reads.ts";
import { JobNames } from "../job/job-names.tsx";
import { Time } from "../time/times.tsx";
import { Button } from "../ui/buttons.tsx";
import { SearchBox } from "../ui/search-box.tsx";
import type { RunFilter } from "./routes.ts";
import { StatusFilter } from "./status-filter.tsx";

const TimeRangeDialog = lazy(() => import("./time-range-dialog.tsx"));

export const isFiltered = (filter: RunFilter) => Object.values(filter).some(Boolean);

/** An address may hold anything. The list says what is wrong with it. */
const Bound = ({ at }: { at: string }) => (Number.isNaN(Date.parse(at)) ? at : <Time at={at} />);

interface RunFiltersProps {
  filter: RunFilter;
  onChange(change: RunFilter): void;
}

function TimeFilter({ filter: { from, until }, onChange }: RunFiltersProps) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button icon={CalendarRange} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <span className="clip">
          {from ? !until && "Since " : until ? "Until " : "Any time"}
          {from && <Bound at={from} />}
          {from && until && " – "}
          {until && <Bound at={until} />}
        </span>
      </Button>
      <Suspense>{isOpen && <TimeRangeDialog {...{ from, until, onChange }} onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}

export function RunFilters({ filter, onChange }: RunFiltersProps) {
  const { job, status, node } = filter;
  const { data: known = [] } = useQuery(reads.nodeNames);
  const nodes = node && !known.includes(node) ? [...known, node] : known;
  const namesId = useId();
  return (
    <div className="run-filters">
      <SearchBox label="Job name" list={namesId} value={job ?? ""} onChange={(name) => onChange({ job: name })} />
      <JobNames id={namesId} typed={job} />
      <StatusFilter status={status} onChange={(chosen) => onChange({ status: chosen })} />
      {(node || nodes.length > 1) && (
        <select aria-label="Node" value={node ?? ""} onChange={({ target }) => onChange({ node: target.value })}>
          <option value="">Any node</option>
          {nodes.map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
      )}
      <TimeFilter filter={filter} onChange={onChange} />
      {isFiltered(filter) && (
        <Link from="/runs" search={({ q, run, line }) => ({ q, run, line })} className="button quiet">
          <X />
          Clear
        </Link>
      )}
    </div>
  );
}
