import type { Run } from "@belfry/model";
import { useInfiniteQuery } from "@tanstack/react-query";
import { Link } from "@tanstack/react-router";
import { paged } from "../api/reads.ts";
import { Button } from "../ui/buttons.tsx";
import { Section } from "../ui/facts.tsx";
import { StatusLabel } from "../ui/status.tsx";
import { runLook } from "./run-words.ts";

const RUNS_A_PAGE = 20;

/** The runs that this one started, by a link or by its code. `isLive` if there can be news of them. */
export function RunFollowers({ run, isLive }: { run: Run; isLive: boolean }) {
  const { data, hasNextPage, fetchNextPage } = useInfiniteQuery(
    paged<Run>(isLive ? ["jobs"] : ["run", run.id], "/runs", { upstream: run.id, limit: RUNS_A_PAGE }),
  );
  if (!data?.length) return null;
  return (
    <Section title="It started">
      <ul className="timetable" aria-label="It started">
        {data.map((follower) => (
          <li key={follower.id}>
            <Link to="/runs/$id" params={{ id: follower.id }} className="link">
              {follower.job}
            </Link>
            <StatusLabel {...runLook(follower)} />
          </li>
        ))}
      </ul>
      {hasNextPage && (
        <Button look="quiet" onClick={() => fetchNextPage()}>
          Show earlier ones
        </Button>
      )}
    </Section>
  );
}
