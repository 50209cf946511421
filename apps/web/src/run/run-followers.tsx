import type { Run } from "@belfry/model";
import { useQuery } from "@tanstack/react-query";
import { Link } from "@tanstack/react-router";
import { whole } from "../api/reads.ts";
import { at } from "../api/request.ts";
import { formatCount } from "../ui/counts.ts";
import { Section } from "../ui/facts.tsx";
import { StatusLabel } from "../ui/status.tsx";
import { runLook } from "./run-words.ts";

const SHOWN = 20;

/** The runs that this one started. Only while its job has followers can there be news of them. */
export function RunFollowers({ run, isLive }: { run: Run; isLive: boolean }) {
  const { data: runs = [] } = useQuery({
    ...whole<Run>(isLive ? ["jobs"] : ["run", run.id], at`/flow-runs/${run.flowId}`),
    select: (flow) => flow.filter(({ upstream }) => upstream?.id === run.id),
  });
  if (runs.length === 0) return null;
  return (
    <Section title="It started">
      <ul className="timetable" aria-label="It started">
        {runs.slice(0, SHOWN).map((follower) => (
          <li key={follower.id}>
            <Link to="/runs/$id" params={{ id: follower.id }} className="link">
              {follower.job}
            </Link>
            <StatusLabel {...runLook(follower)} />
          </li>
        ))}
      </ul>
      {runs.length > SHOWN && <p className="note">And {formatCount(runs.length - SHOWN)} more, shown in the flow.</p>}
    </Section>
  );
}
