import type { Run } from "@belfry/model";
import { Time } from "../time/times.tsx";
import { formatCount } from "../ui/counts.ts";
import { Empty } from "../ui/empty.tsx";
import { RUN_STATUSES } from "../ui/status.tsx";
import { BackfillButton } from "./backfill.tsx";

/** Stands in for the log of slots that did not run. */
export function PassedOver({ run }: { run: Run }) {
  const { count, slot, lastSlot, dueAt } = run;
  return (
    <Empty
      icon={RUN_STATUSES[run.status].icon}
      title={count === 1 ? "This slot did not run" : `${formatCount(count)} slots did not run`}
      text={
        <>
          <Time at={slot ?? dueAt} />
          {count > 1 && lastSlot && (
            <>
              {" to "}
              <Time at={lastSlot} />
            </>
          )}
          <br />
          {run.reason}
        </>
      }
    >
      <BackfillButton job={run.job} stretch={run} />
    </Empty>
  );
}
