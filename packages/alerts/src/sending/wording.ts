import { AlertKind, type AlertMessage, plural } from "@belfry/model";

type Told = AlertMessage["alerts"][number];

const WORDS: Record<AlertKind, { one(name: string): string; many(count: number): string }> = {
  failing: { one: (job) => `${job} is failing`, many: (count) => `${plural(count, "job")} failing` },
  noSuccess: { one: (job) => `${job} is overdue`, many: (count) => `${plural(count, "job")} overdue` },
  nodeLost: { one: (node) => `The node ${node} was lost`, many: (count) => `${plural(count, "node")} lost` },
  missed: { one: (job) => `${job} missed its time`, many: (count) => `${plural(count, "job")} with missed slots` },
  tooLong: { one: (job) => `${job} is taking too long`, many: (count) => `${plural(count, "slow run")}` },
  recovered: { one: (job) => `${job} has recovered`, many: (count) => `${plural(count, "job")} recovered` },
  output: { one: (job) => `Output of ${job}`, many: (count) => `Output of ${plural(count, "run")}` },
  test: { one: () => "This is a test", many: (count) => plural(count, "test") },
};

export const headlineOf = ({ kind, job, node }: Told) => WORDS[kind].one(job ?? node ?? "");

/** A command's failure ends by quoting its last lines, which a reader need not see twice. */
export function reasonBesideLog({ reason, log }: Told): string {
  const shown = log.join("\n");
  return reason.replace(/ Its output ended:\n(.*)/s, (quote, lines: string) => (shown.includes(lines) ? "" : quote));
}

export function titleOf({ total, counts, alerts: [first] }: Pick<AlertMessage, "total" | "counts" | "alerts">): string {
  if (first && total === 1) return headlineOf(first);
  return AlertKind.options.flatMap((kind) => (counts[kind] ? WORDS[kind].many(counts[kind]) : [])).join(", ");
}

/** For the alerts that a message only counts. */
export function restOf({ total, alerts }: AlertMessage): string | undefined {
  return total > alerts.length ? `And ${(total - alerts.length).toLocaleString("en-US")} more.` : undefined;
}
