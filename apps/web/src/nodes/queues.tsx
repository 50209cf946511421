import { type QueueView, within } from "@belfry/model";
import { useMutation, useQuery } from "@tanstack/react-query";
import { reads } from "../api/reads.ts";
import { at, request } from "../api/request.ts";
import { PauseSwitch } from "../ui/buttons.tsx";
import { formatCount } from "../ui/counts.ts";
import { TextField } from "../ui/field.tsx";
import type { Typed } from "../ui/form.tsx";
import { NamedTable } from "../ui/named-table.tsx";
import { readNumber } from "../ui/typed-values.ts";

const NO_LIMIT = <span className="muted">No limit</span>;

function QueuePause({ name, paused }: QueueView) {
  const { mutate } = useMutation({
    mutationFn: (pause: boolean) => request("POST", at`/queues/${name}/${pause ? "pause" : "resume"}`),
  });
  return (
    <span className="status">
      <PauseSwitch name={name} paused={paused} onChange={mutate} />
      {paused ? "Paused" : "Active"}
    </span>
  );
}

function toQueue(typed: Typed, name: string) {
  const number = (path: string) => within(path, () => readNumber(typed(path)));
  const rate = { limit: number("rate.limit"), per: typed("rate.per") };
  return { name, concurrency: number("concurrency"), rate: rate.limit !== undefined || rate.per ? rate : undefined };
}

export function Queues() {
  return (
    <NamedTable
      title="Queues"
      about="A queue limits how many runs execute at once, and how often they start."
      noun="queue"
      collection="queues"
      query={useQuery(reads.queues)}
      columns={{
        Queued: (queue) => formatCount(queue.depth),
        Running: (queue) => formatCount(queue.running),
        "At once": (queue) => queue.concurrency ?? NO_LIMIT,
        Rate: ({ rate }) => (rate ? `${rate.limit} per ${rate.per}` : NO_LIMIT),
        State: (queue) => <QueuePause {...queue} />,
      }}
      toBody={toQueue}
      canDelete={({ name }) => name !== "default"}
      fields={(queue) => (
        <>
          <TextField
            path="concurrency"
            label="Runs at once"
            placeholder="No limit"
            hint="1 gives strict order."
            defaultValue={queue?.concurrency}
          />
          <div className="side-by-side">
            <TextField path="rate.limit" label="Starts" placeholder="No limit" defaultValue={queue?.rate?.limit} />
            <TextField path="rate.per" label="In any span of" hint="Such as 1m." defaultValue={queue?.rate?.per} />
          </div>
        </>
      )}
    />
  );
}
