import {
  invalidAt,
  numberAfter,
  type Page,
  type PageQuery,
  parseDuration,
  quote,
  type Snooze,
  type SnoozeRequest,
  splitPage,
  toInstant,
} from "@belfry/model";
import type { AlertParts } from "./parts.ts";
import { inTurn } from "./turn.ts";

/** The one for everything first. */
export async function listSnoozes({ store, clock }: AlertParts, { limit, cursor }: PageQuery): Promise<Page<Snooze>> {
  const found = await store.snoozes.list(clock.now(), numberAfter(cursor), limit + 1);
  const page = splitPage(found, limit, (last) => `${last.jobId + 1}`);
  return { items: page.rows.map(({ job, until, by }) => ({ job, until: toInstant(until), by })), cursor: page.cursor };
}

export function endOf(request: SnoozeRequest, now: number): number {
  const until = request.for === undefined ? Date.parse(request.until ?? "") : now + parseDuration(request.for);
  if (until > now) return until;
  throw invalidAt("until", `${quote(request.until)} has passed. Give a time after ${toInstant(now)}.`);
}

/** For a job, or with null for everything. Without `until` the snooze ends now, as if its time had come. */
export async function setSnooze(parts: AlertParts, actor: string, job: string | null, until?: number): Promise<void> {
  const { store, engine, clock } = parts;
  if (job !== null) await engine.jobs.get(job);
  const subject = { kind: job === null ? "instance" : "job", name: job ?? engine.settings.get().instanceName } as const;
  await inTurn(
    store,
    async ({ jobs, snoozes, audit }) => {
      const now = clock.now();
      const [row] = job === null ? [{ id: null }] : await jobs.byNames([job]);
      if (!row) return;
      const isSnoozed = (await snoozes.among(row.id === null ? [] : [row.id], now)).has(row.id);
      if (until === undefined && !isSnoozed) return;
      await snoozes.put(row.id, until ?? now, actor);
      await audit.add(actor, now, [{ ...subject, action: "snoozed", after: { until: toInstant(until ?? null) } }]);
    },
    { durable: true },
  );
}
