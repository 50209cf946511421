import type { JobFilter } from "@belfry/model";
import { Link } from "@tanstack/react-router";
import { ChartGantt, SearchX } from "lucide-react";
import { Empty } from "../ui/empty.tsx";
import { Only } from "../ui/only.tsx";

export function NoLanes({ filter: { q, tag } }: { filter: JobFilter }) {
  return q || tag ? (
    <Empty icon={SearchX} title="No job matches" text="Try other words, or another tag.">
      <Link from="/timeline" search={({ zoom, at }) => ({ zoom, at })} className="button">
        Clear the filters
      </Link>
    </Empty>
  ) : (
    <Empty icon={ChartGantt} title="No jobs yet" text="Each job gets a lane here, with its past and coming runs.">
      <Only for="admin">
        <Link to="/jobs/new" className="button primary">
          New job
        </Link>
      </Only>
    </Empty>
  );
}
