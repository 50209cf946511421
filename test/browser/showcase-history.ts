import { createPerformer } from "../../packages/actions/src/index.ts";
import { createEngine } from "../../packages/engine/src/index.ts";
import { TestClock } from "../../packages/engine/src/time/test-clock.ts";
import { Bundle, HOUR, MINUTE, read, SECOND, Secret } from "../../packages/model/src/index.ts";
import { openSqliteStore } from "../../packages/store/src/index.ts";
import { type Past, showcaseJobs } from "./showcase-jobs.ts";

const HOURS = 72;

/** Plays each job's `Past` on the test clock. Waits are the real ones. */
function actors(clock: TestClock, pasts: Map<string, Past>, moments: Set<number>, present: number) {
  const counts = new Map<string, number>();
  const start = ({ scope, log }) => {
    const { seconds, lines = ["Started", "Finished"], fails } = pasts.get(scope.run.job) as Past;
    const count = (counts.get(scope.run.job) ?? 0) + 1;
    counts.set(scope.run.job, count);
    const reason = fails?.(count, (present - clock.now()) / HOUR);
    const usualMs = Math.round(seconds * SECOND * (1 + Math.sin(count * 2.4) / 4));
    const tookMs = Math.max(0, Math.min(usualMs, present - clock.now()));
    log.write("stdout", `${(reason ? lines.slice(0, -1) : lines).join("\n")}\n`);
    // The second is for a retry.
    moments.add(clock.now() + tookMs).add(clock.now() + tookMs + 10 * SECOND);
    const outcome = new Promise((resolve) =>
      clock.after(tookMs, () => {
        if (reason) log.write("stderr", `${reason}\n`);
        resolve(reason ? { succeeded: false, reason } : { succeeded: true });
      }),
    );
    return { outcome, stop() {} };
  };
  const played = {
    lane: "played",
    laneWidth: () => 100,
    defaultTimeoutMs: null,
    secretNames: [],
    credentials: [],
    start,
  };
  const real = createPerformer({ clock, environment: {}, modules: { prepare: () => played } });
  const prepare = (action) => (["heartbeat", "approval"].includes(action.type) ? real.prepare(action) : played);
  return { prepare, close: real.close };
}

/** Has the real engine live through the last three days, with an outage and a paused job, and leaves them in `database`. */
export async function writeHistory(database: string, secretKey: Buffer, node: string, target: string) {
  const present = Date.now();
  const clock = new TestClock(new Date(present - HOURS * HOUR).toISOString());
  const jobs = showcaseJobs(target);
  const moments = new Set<number>();
  const performer = actors(clock, new Map(jobs.map(({ document, past }) => [document.name, past])), moments, present);
  const store = await openSqliteStore(database, { now: clock.now() });
  const journal = { debug() {}, info() {}, warn() {}, error: console.error };
  const engine = await createEngine({ store, performer, clock, journal, node, timezone: "UTC", secretKey });
  await engine.start();

  for (const name of ["ERP_SECRET", "HORNBILL", "HOOK"]) await engine.secrets.save(name, new Secret(`made-up-${name}`));
  const documents = jobs.map(({ document }) => document);
  const isImported = ({ name }) => ["certs.renew", "logs.rotate"].includes(name);
  await engine.apply(
    read(Bundle, {
      jobs: documents.filter((job) => !isImported(job)),
      queues: [{ name: "backups", concurrency: 1 }],
      calendars: [
        {
          name: "holidays",
          description: "The office is closed",
          dates: [`${new Date(present).getUTCFullYear()}-12-25`],
        },
      ],
      vars: { erp: target },
      settings: { instanceName: "Production", hornbillLookupUrls: [target] },
    }),
  );
  const source = { kind: "import", name: "/etc/crontab" } as const;
  await engine.apply(read(Bundle, { jobs: documents.filter(isImported) }), { source });

  /** Leaps from one thing that happens to the next, since the engine's idle ticks would take minutes. */
  async function liveUntil(hoursAgo: number) {
    const end = present - hoursAgo * HOUR;
    while (clock.now() < end) {
      const [soonest] = (await engine.jobs.upcoming(1)).jobs;
      for (const moment of moments) if (moment <= clock.now()) moments.delete(moment);
      const next = Math.min(end, clock.now() + 30 * MINUTE, Date.parse(soonest?.nextRunAt ?? "") || end, ...moments);
      clock.block(Math.max(1, next - clock.now()));
      await clock.advance(0);
    }
  }

  await liveUntil(40);
  await engine.apply(read(Bundle, { jobs: [{ ...documents[0], timeout: "2h", retry: { attempts: 2 } }] }));
  for (const { id } of (await engine.runs.list({ waitingFor: "approval", limit: 10 })).items) {
    await engine.approvals.decide(id, true, {}, "the admin token");
  }
  await liveUntil(16);
  clock.block(3 * HOUR);
  await liveUntil(9);
  await engine.jobs.setPaused("newsletter.digest", true);
  await liveUntil(0);

  await engine.stop();
  await performer.close();
  await store.close();
}
