import {
  ACTIVE_STATUSES,
  type BulkResult,
  isActive,
  LIMITS,
  type Page,
  plural,
  Refusal,
  type Run,
} from "@belfry/model";
import { useMutation } from "@tanstack/react-query";
import { CircleStop, RotateCw } from "lucide-react";
import { queryClient } from "../api/query-client.ts";
import { whole } from "../api/reads.ts";
import { request, toQueryString } from "../api/request.ts";
import { reportBulk } from "../ui/bulk-report.ts";
import { Button } from "../ui/buttons.tsx";
import { askToConfirm } from "../ui/confirm.tsx";
import { formatCount } from "../ui/counts.ts";
import { BulkBar, type Selection } from "../ui/selection.tsx";
import { toast } from "../ui/toasts.tsx";
import type { RunFilter } from "./routes.ts";
import { idOf } from "./run-row.tsx";

type Change = "cancel" | "rerun";

const canCancel = ({ status }: Run) => isActive(status);
const canRerun = ({ status, count }: Run) => !isActive(status) && count === 1;

/** The queued come first, so that none starts in the place of one that was just cancelled. */
async function allUnfinished(filter: RunFilter): Promise<Run[]> {
  const statuses = ACTIVE_STATUSES.filter((status) => status === (filter.status ?? status));
  const read = (status: string) =>
    queryClient.fetchQuery({ ...whole<Run>(["jobs"], "/runs", { ...filter, status }), staleTime: 0, gcTime: 0 });
  return (await Promise.all(statuses.map(read))).flat();
}

async function allToRerun(filter: RunFilter): Promise<Run[]> {
  const page = await request<Page<Run>>("GET", `/runs${toQueryString({ ...filter, limit: LIMITS.pageSize })}`);
  if (page.cursor === null) return page.items;
  const most = formatCount(LIMITS.pageSize);
  throw new Refusal("invalid", `More than ${most} runs match, which is too many to run again. Narrow the filters.`);
}

async function send(change: Change, ids: string[]): Promise<BulkResult> {
  const total: BulkResult = { done: [], refused: [] };
  for (let sent = 0; sent < ids.length; sent += LIMITS.pageSize) {
    const batch = { ids: ids.slice(sent, sent + LIMITS.pageSize) };
    const { done, refused } = await request<BulkResult>("POST", `/bulk/runs/${change}`, batch);
    total.done.push(...done);
    total.refused.push(...refused);
  }
  return total;
}

interface BulkActionsProps {
  selection: Selection;
  /** Those that were read, newest first. */
  runs: Run[];
  filter: RunFilter;
  hasMore: boolean;
}

export function BulkActions({ selection, runs, filter, hasMore }: BulkActionsProps) {
  const ticked = selection.isAll && hasMore ? undefined : runs.filter(({ id }) => selection.keys.has(id));

  async function apply(change: Change, chosen: Run[], verb: string) {
    reportBulk(await send(change, chosen.map(idOf)), verb, "run");
    selection.setAll(false);
  }

  async function askToCancel() {
    const chosen = (ticked ?? (await allUnfinished(filter))).filter(canCancel);
    if (chosen.length === 0) return toast("These runs have all ended.");
    askToConfirm({
      title: `Stop ${plural(chosen.length, "unfinished run")}?`,
      text: "Each ends as cancelled and is not tried again. What it has done so far is not undone.",
      submitLabel: "Stop",
      danger: true,
      onSubmit: () => apply("cancel", chosen, "Cancelled"),
    });
  }

  async function askToRerun() {
    const all = ticked ?? (await allToRerun(filter));
    const chosen = all.filter(canRerun).reverse();
    if (chosen.length === 0) return toast("None of these runs can be run again.");
    const rest = chosen.length < all.length ? " Unfinished runs and stretches of slots are left out." : "";
    askToConfirm({
      title: `Run ${plural(chosen.length, "run")} again?`,
      text: `The oldest goes first. Each starts its job as it is now, with its own slot and parameters.${rest}`,
      submitLabel: "Run again",
      onSubmit: () => apply("rerun", chosen, "Queued"),
    });
  }

  const { mutate, isPending } = useMutation({
    mutationFn: (ask: () => Promise<void>) => ask(),
    meta: { awaitsSocket: true },
  });
  const hasNone = (fits: (run: Run) => boolean) => isPending || ticked?.some(fits) === false;
  return (
    <BulkBar selection={selection} allWords={hasMore ? "All that match" : undefined}>
      <Button icon={CircleStop} disabled={hasNone(canCancel)} onClick={() => mutate(askToCancel)}>
        Cancel…
      </Button>
      <Button icon={RotateCw} disabled={hasNone(canRerun)} onClick={() => mutate(askToRerun)}>
        Run again…
      </Button>
    </BulkBar>
  );
}
