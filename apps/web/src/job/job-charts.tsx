import "./charts.css";
import { type JobView, type Page, parseDuration, plural, type Run, type Settings, toInstant } from "@belfry/model";
import { queryOptions, skipToken, useQuery } from "@tanstack/react-query";
import { ChartColumn } from "lucide-react";
import type { ReactNode } from "react";
import { reads } from "../api/reads.ts";
import { request, toQueryString } from "../api/request.ts";
import { formatSpan } from "../time/format.ts";
import { Time } from "../time/times.tsx";
import { formatCount } from "../ui/counts.ts";
import { Empty, Unread } from "../ui/empty.tsx";
import { percentile, tally } from "./figures.ts";
import { useOpenRun } from "./open-run.ts";
import { RunChart } from "./run-chart.tsx";

const MOST_RECORDS = 100;

/** Failures and other runs are kept for different times. Past the shorter, what is left would bend the figures. */
function latestRecords(job: string, settings: Settings | undefined) {
  async function read({ keepRuns, keepFailures, keepRunsFor, keepFailuresFor }: Settings) {
    const keptMs = Math.min(parseDuration(keepRunsFor), parseDuration(keepFailuresFor));
    const limit = Math.min(MOST_RECORDS, keepRuns, keepFailures);
    const from = toInstant(Date.now() - keptMs);
    const { items } = await request<Page<Run>>("GET", `/runs${toQueryString({ job, limit, from })}`);
    return { keptMs, records: items.filter((run) => !run.dryRun).toReversed() };
  }
  return queryOptions({
    queryKey: ["job", job, "latest", settings],
    queryFn: settings ? () => read(settings) : skipToken,
  });
}

function Figure({ label, value, children }: { label: string; value: string; children: ReactNode }) {
  return (
    <div>
      <dt>{label}</dt>
      <dd className="figure-value">{value}</dd>
      <dd>{children}</dd>
    </div>
  );
}

const medianOf = (points: { ms: number }[]) =>
  points.length > 0
    ? formatSpan(
        percentile(
          points.map(({ ms }) => ms),
          0.5,
        ),
      )
    : "–";

export default function JobCharts({ job }: { job: JobView }) {
  const settings = useQuery(reads.settings);
  const { data, error } = useQuery(latestRecords(job.name, settings.data));
  const openRun = useOpenRun(job.name);
  if (!data) return <Unread error={error ?? settings.error} />;
  const { records, keptMs } = data;
  if (!records[0]) {
    const text = `It has not run in the last ${formatSpan(keptMs)}. Press Run now to try it.`;
    return <Empty icon={ChartColumn} title="Nothing to chart yet" text={text} />;
  }

  const { percent, succeeded, judged, cancelled, skipped, missed } = tally(records);
  const durations = records.flatMap((run) =>
    run.startedAt && run.finishedAt ? { run, ms: Date.parse(run.finishedAt) - Date.parse(run.startedAt) } : [],
  );
  const delays = records.flatMap((run) => (run.lateMs === null ? [] : { run, ms: run.lateMs }));
  return (
    <div className="padded job-charts">
      <dl className="figures">
        <Figure label="Success rate" value={percent === null ? "–" : `${percent}%`}>
          {succeeded} of {plural(judged, "run")}
        </Figure>
        <Figure label="Slots not run" value={formatCount(skipped + missed)}>
          {formatCount(skipped)} skipped, {formatCount(missed)} missed
        </Figure>
        <Figure label="Duration" value={medianOf(durations)}>
          median
        </Figure>
        <Figure label="Lateness" value={medianOf(delays)}>
          median
        </Figure>
      </dl>
      <p className="note">
        Over the latest {plural(records.length, "record")}, since <Time at={records[0].dueAt} />, without dry runs.
        {cancelled > 0 && ` The rate leaves out ${plural(cancelled, "cancelled run")}.`}
      </p>
      <RunChart title="Duration" about="From start to end." points={durations} showsStatus onOpen={openRun} />
      <RunChart title="Lateness" about="From due to start." points={delays} onOpen={openRun} />
    </div>
  );
}
