// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the imported files have placeholders of their own
import { expect, test } from "vitest";
import { importText, nextRuns, notesOf, secretsOf } from "./importing.ts";
import { readsAsSaved, survivesMangling } from "./mangling.ts";

const CONFIG = `instanceName=Shops
gui.enable=true
browser.type=firefox
browser.maxTask=3
browser.pageLoadStrategy=EAGER
job.parallelism=2
job.enable=Prices, \\
  Restart
shop.password=open-sesame
half.hour=1800

! Overnight
job.Prices.impl=com.example.Prices
job.Prices.start=2027-01-02T00:00:00
job.Prices.end=2027-06-01T00:00:00
job.Prices.dailyStart=22:00:00
job.Prices.dailyEnd=00:30:00
job.Prices.interval=\${half.hour}
job.Prices.parameter={"shop":"{{ north }}", "login":"acc/\${shop.password}", "adminPwd":"let-me-in"}

job.Restart.impl=org.kquiet.jobscheduler.impl.common.RestartBrowser
job.Restart.dailyStart=04:00:00
job.Restart.dailyEnd=04:00:05
job.Restart.interval=36000
job.Restart.scheduleAfterExec=true

job.Stock.impl : com.example.Stock$Check
job.Stock.dailyStart=00:00:00
job.Stock.dailyEnd=00:00:00
job.Stock.interval=90
job.Stock.scheduleAfterExec=TRUE
`;
const withJob = (...lines: string[]) =>
  importText(["job.enable=A,B", "job.B.impl=b.B", "job.B.interval=5", ...lines].join("\n"));

test("jobs keep their times, and share one pool", () => {
  const { jobs, queues } = importText(CONFIG).bundle;
  expect(jobs.map((job) => [job.name, job.enabled, ...nextRuns(job)])).toEqual([
    ["Prices", true, "2027-01-01T23:00:00.000Z", "2027-01-01T23:30:00.000Z", "2027-01-02T21:00:00.000Z"],
    ["Restart", true, "2027-01-01T03:00:00.000Z", "2027-01-02T03:00:00.000Z", "2027-01-03T03:00:00.000Z"],
    ["Stock", false, "2026-12-31T23:01:30.000Z", "2026-12-31T23:03:00.000Z", "2026-12-31T23:04:30.000Z"],
  ]);
  expect(jobs).toMatchObject([
    { action: { module: "com.example.Prices", method: "run" }, overlap: "queue", missed: "skip" },
    { action: { module: "belfry", method: "restartBrowser" } },
    { action: { module: "com.example.Stock.Check" }, schedules: [{ afterFinish: true }, { startup: true }] },
  ]);
  expect(queues).toEqual([{ name: "kquiet-Shops", concurrency: 2 }]);
  expect(new Set(jobs.map(({ queue }) => queue))).toEqual(new Set(["kquiet-Shops"]));
});

test("each setting that changes has a note", () => {
  const imported = importText(CONFIG);
  const settings = {
    instanceName: "Shops",
    browserType: "firefox",
    browserMaxPages: 3,
    browserHeadless: true,
    browserPageLoad: "eager",
  };
  expect(imported.bundle.settings).toEqual(settings);
  for (const key of Object.keys(settings)) expect(notesOf(imported).join()).toContain(`sets ${key} `);
  expect(withJob("browser.type=", "browser.maxTask=1").bundle.settings).toBeUndefined();
});

test("credentials among the parameters become secrets", () => {
  const imported = importText(CONFIG);
  expect(imported.bundle.jobs[0]).toMatchObject({
    params: { shop: "{{ north }}" },
    action: { args: [{ login: "acc/{{ secrets.PRICES_LOGIN }}", adminPwd: "{{ secrets.PRICES_ADMINPWD }}" }] },
  });
  expect(secretsOf(imported)).toEqual({ PRICES_LOGIN: "open-sesame", PRICES_ADMINPWD: "let-me-in" });
  expect(JSON.stringify([imported.bundle, imported.notes])).not.toMatch(/sesame|let-me/);
});

test.each([
  ['job.A.parameter={"pwd":"${build.pwd}"}', false, /^warning 6: No key fills in \$\{build.pwd\}/],
  ["job.A.impl=", false, /no impl/],
  ["job.A.interval=", false, /no interval/],
  ["job.A.dailyStart=03:00:00", false, /only one of/],
  ["job.A.end=2019-12-01T00:00:00", true, /period is over/],
  ["job.A.intervall=9", true, /^warning 6: .*Did you mean "interval"/],
  ["job.A.interval=9", true, /^warning 5: Line 6 sets this key again/],
  ["job.A.interval=ten", undefined, /^error 4: job.A.interval: "ten"/],
  ["job.A.interval=${job.A.interval}", undefined, /circle/],
  ["job.A.parameter={pwd: 'x'}", undefined, /At character 2/],
  ["job.A.start=yesterday", undefined, /^error 4: .*"yesterday"/],
])("%s", (line, enabled, note) => {
  const imported = withJob("job.A.impl=a.A", "job.A.interval=5", line);
  expect(imported.bundle.jobs.map((job) => job.enabled)).toEqual(enabled === undefined ? [true] : [true, enabled]);
  expect(notesOf(imported)).toContainEqual(expect.stringMatching(note));
});

test("a job that is listed but not described is named", () => {
  expect(notesOf(withJob())).toContainEqual(expect.stringMatching(/^error 1: job.enable lists "A"/));
});

test("keys match in any letter case", () => {
  const shouted = CONFIG.replace(/^job\.(\w+)\.(\w+)/gm, (_, name, key) => `JOB.${name}.${key.toUpperCase()}`);
  expect(importText(shouted).bundle).toEqual(importText(CONFIG).bundle);
});

test("as people save it", () => readsAsSaved("kquiet", CONFIG));
test("mangled", () => survivesMangling("kquiet", [CONFIG]));
