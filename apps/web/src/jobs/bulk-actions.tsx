import { type BulkResult, type JobCounts, type JobFilter, type JobSelection, plural } from "@belfry/model";
import { useMutation } from "@tanstack/react-query";
import { CirclePlay, Pause, Play, Trash2 } from "lucide-react";
import { request } from "../api/request.ts";
import { reportBulk } from "../ui/bulk-report.ts";
import { Button } from "../ui/buttons.tsx";
import { askToConfirm } from "../ui/confirm.tsx";
import { formatCount } from "../ui/counts.ts";
import { Only } from "../ui/only.tsx";
import { BulkBar, type Selection } from "../ui/selection.tsx";

const CHANGES = {
  pause: { verb: "Paused", opposite: "resume" },
  resume: { verb: "Resumed", opposite: "pause" },
  run: { verb: "Started", opposite: null },
  delete: { verb: "Deleted", opposite: null },
} as const;
type Change = keyof typeof CHANGES;

const send = (change: Change, jobs: JobSelection) => request<BulkResult>("POST", `/bulk/jobs/${change}`, jobs);

interface BulkActionsProps {
  selection: Selection;
  filter: JobFilter;
  counts: JobCounts;
  /** Jobs match that the list has not read yet. */
  hasMore: boolean;
}

export function BulkActions({ selection, filter, counts, hasMore }: BulkActionsProps) {
  const byFilter = selection.isAll && hasMore;
  const jobs = byFilter ? { filter } : { names: [...selection.keys] };
  const { q, tag, source, state } = filter;
  const matching = q || tag || source ? undefined : state ? counts.states[state] : counts.total;
  const count = byFilter ? matching : selection.keys.size;
  const which = count === undefined ? "every job that matches the filter" : plural(count, "job");

  async function apply(change: Change) {
    const { verb, opposite } = CHANGES[change];
    const result = await send(change, jobs);
    selection.setAll(false);
    reportBulk(result, verb, "job", opposite ? () => send(opposite, { names: result.done }) : undefined);
  }
  const { mutate, isPending } = useMutation({ mutationFn: apply });

  const askToRun = () =>
    askToConfirm({
      title: `Run ${which} now?`,
      text: "Each starts with its own parameters. One that is busy may refuse.",
      submitLabel: "Run",
      onSubmit: () => apply("run"),
    });
  const askToDelete = () =>
    askToConfirm({
      title: `Delete ${which}?`,
      text: "Queued and waiting runs are cancelled, and the history is kept. This cannot be undone.",
      submitLabel: "Delete",
      danger: true,
      onSubmit: () => apply("delete"),
    });

  return (
    <BulkBar selection={selection} allWords={count === undefined ? "All that match" : `All ${formatCount(count)}`}>
      <Button icon={Pause} disabled={isPending} onClick={() => mutate("pause")}>
        Pause
      </Button>
      <Button icon={CirclePlay} disabled={isPending} onClick={() => mutate("resume")}>
        Resume
      </Button>
      <Button icon={Play} onClick={askToRun}>
        Run…
      </Button>
      <Only for="admin">
        <Button icon={Trash2} onClick={askToDelete}>
          Delete…
        </Button>
      </Only>
    </BulkBar>
  );
}
