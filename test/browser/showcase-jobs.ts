/** How a job's made-up past went: how long a run takes, what it prints, and which runs fail with what. */
export interface Past {
  seconds: number;
  lines?: string[];
  /** Given the run's number, and the hours from its start to the present. */
  fails?(count: number, hoursAgo: number): string | false;
}

const TABLES = "addresses carts coupons customers invoices orders payments prices products refunds stock suppliers";
const BACKUP_LINES = [
  "pg_dump: reading schemas",
  ...TABLES.split(" ").map((table) => `pg_dump: dumping table public.${table}`),
  "Uploaded app.sql.gz (1.4 GB)",
];
const BACKUP_SCRIPT = String.raw`echo 'pg_dump: reading schemas'
for table in ${TABLES}; do
  printf 'pg_dump: dumping table \033[36mpublic.%s\033[0m\n' $table
  sleep 1
done
echo 'Uploaded app.sql.gz (1.4 GB)'`;

const says = (text: string) => ({ type: "command", run: `echo '${text}'` });
const calls = (path: string, more = {}) => ({ type: "http", method: "POST", url: `{{ vars.erp }}${path}`, ...more });
const cron = (line: string, more = {}) => ({ schedules: [{ cron: line, ...more }] });
const after = (job: string, on = "success") => ({ after: [{ job, on }] });
const job = (name: string, tags: string, action: object, more: object, past: Past = { seconds: 3 }) => ({
  document: { name, tags: tags.split(" ").filter(Boolean), action, ...more },
  past,
});

/** Commands only print, and every call goes to `target`. */
export const showcaseJobs = (target: string) => [
  job(
    "backup.postgres",
    "backup",
    { type: "command", run: BACKUP_SCRIPT },
    {
      ...cron("0 */6 * * *"),
      description: "Dumps the shop's database to object storage.",
      queue: "backups",
      timeout: "1h",
    },
    {
      seconds: 840,
      lines: BACKUP_LINES,
      fails: (count) => count === 6 && "pg_dump: error: connection to server was lost",
    },
  ),
  job("backup.verify", "backup", says("Restored 412 tables"), after("backup.postgres"), { seconds: 300 }),
  job("backup.page-on-call", "backup", calls("/page"), after("backup.postgres", "failure")),
  job(
    "backup.offsite",
    "backup",
    says("Syncing"),
    { ...cron("30 */4 * * *"), queue: "backups" },
    { seconds: 420, fails: (_, hoursAgo) => hoursAgo < 13 && "rsync: write failed: No space left on device (28)" },
  ),
  job("backup.monthly", "backup", says("Archived"), { schedules: [{ cron: "0 0 22 ? * 6L", dialect: "quartz" }] }),
  job(
    "erp.sync-orders",
    "erp",
    calls("/orders", { headers: { appSecret: "{{ secrets.ERP_SECRET }}" } }),
    { ...cron("*/30 * * * *"), retry: { attempts: 2 } },
    { seconds: 12, fails: (count) => [0, 1, 9].includes(count % 37) && "The server answered 502 Bad Gateway." },
  ),
  job(
    "erp.sync-stock",
    "erp",
    calls("/stock"),
    { schedules: [{ timespec: "09:00-17:00@15/week" }], timezone: "Europe/Berlin" },
    { seconds: 40 },
  ),
  job("erp.exchange-rates", "erp finance", calls("/rates"), cron("5 */3 * * *"), {
    seconds: 2,
    fails: (_, hoursAgo) => hoursAgo < 7 && "The server answered 401 Unauthorized.",
  }),
  job("invoices.collect", "finance", says("Collected 214 invoices"), cron("0 6 * * *"), { seconds: 95 }),
  job("invoices.render", "finance", says("Rendered 214 PDFs"), after("invoices.collect"), { seconds: 260 }),
  job("invoices.approve", "finance", { type: "approval", message: "Send 214 invoices?" }, after("invoices.render")),
  job("invoices.send", "finance", calls("/invoices"), after("invoices.approve")),
  job("billing.dunning", "finance", { type: "module", module: "billing", method: "remind" }, cron("0 8 * * *"), {
    seconds: 30,
  }),
  job(
    "helpdesk.weekly-check",
    "",
    {
      type: "hornbill",
      instance: `${target}/xmlmc/`,
      apiKey: "{{ secrets.HORNBILL }}",
      service: "apps/servicemanager/Incidents",
      method: "logIncident",
    },
    cron("0 7 * * MON"),
  ),
  job(
    "nas.heartbeat",
    "ops",
    { type: "heartbeat", grace: "30m" },
    { ...cron("0 4 1 * *"), hook: { token: "{{ secrets.HOOK }}" } },
  ),
  job("deploy.website", "ops", says("Deployed"), { hook: { token: "{{ secrets.HOOK }}" }, params: { ref: "main" } }),
  job(
    "cache.warm",
    "ops",
    calls("/warm"),
    { ...cron("15 */2 * * *"), matrix: { shop: ["eu", "us"] } },
    { seconds: 55 },
  ),
  job(
    "search.reindex",
    "ops",
    says("Indexed 88,120 products"),
    { ...cron("0 * * * *"), missed: "skip" },
    { seconds: 1500 },
  ),
  job("certs.renew", "ops", says("No certificate is due"), cron("20 3,15 * * *")),
  job("logs.rotate", "ops", says("Rotated 14 files"), cron("0 0 * * *")),
  job("reports.sales", "reports", says("Mailed the report"), cron("30 7 * * *", { except: ["holidays"] }), {
    seconds: 180,
  }),
  job("reports.board", "reports", says("Mailed the report"), {
    schedules: [{ rrule: "FREQ=WEEKLY;INTERVAL=2;BYDAY=TU", from: "2024-01-02T08:00" }],
  }),
  job("newsletter.digest", "", calls("/digest"), cron("45 */2 * * *"), { seconds: 20 }),
  job("migration.cutover", "", says("Done"), { schedules: [{ at: "2024-04-16T10:30" }] }),
  job("legacy.ftp-export", "", says("Exported"), { ...cron("0 2 * * *"), enabled: false }),
  job("db.vacuum", "ops", says("Vacuumed"), {}),
];
