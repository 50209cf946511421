import { describe, expect, test } from "vitest";
import { importFiles } from "../src/index.ts";
import { importText, nextRuns, notesOf, OPTIONS } from "./importing.ts";
import { readsAsSaved, survivesMangling } from "./mangling.ts";

const ROOT = { user: { name: "root", isRoot: true } };
const jobsOf = (text: string, options = {}) => importText(text, options).bundle.jobs;
const jobOf = (text: string, options = {}) => jobsOf(text, options)[0];

const USER_CRONTAB = `# m h dom mon dow command
SHELL=/bin/bash
MAILTO=ops@example.com
PGPASSWORD = "tr0ub4dor"

# Nightly dump
30 2 * * * pg_dump shop > /srv/dumps/$(date +\\%F).sql
CRON_TZ=Asia/Tokyo
*/20 9-17 * * Mon-Fri curl -fsS 'https://shop.example/sync?token=abcdef123456'
@reboot /opt/warm-cache.sh
0 8 1 * * mail -s Rent landlord%Hello,%%it is paid.
`;
const SYSTEM_CRONTAB = "17 * * * *\troot\tcd / && run-parts /etc/hourly\n0 4 * * 7 belfry /usr/bin/tidy\n";

test("a user's crontab keeps cron's times and behaviour", () => {
  const jobs = jobsOf(USER_CRONTAB);
  expect(jobs.map((job) => [job.name, job.enabled, ...nextRuns(job, 2)])).toEqual([
    ["nightly-dump", true, "2027-01-01T01:30:00.000Z", "2027-01-02T01:30:00.000Z"],
    ["curl-sync", true, "2027-01-01T00:00:00.000Z", "2027-01-01T00:20:00.000Z"],
    ["warm-cache", true],
    ["mail-rent-landlord", true, "2027-01-31T23:00:00.000Z", "2027-02-28T23:00:00.000Z"],
  ]);
  expect(jobs[0]).toMatchObject({
    description: "Nightly dump",
    tags: ["crontab"],
    overlap: "allow",
    missed: "skip",
    action: { run: "pg_dump shop > /srv/dumps/$(date +%F).sql", shell: "/bin/bash", env: { PATH: "/usr/bin:/bin" } },
  });
  expect(jobs[2]?.schedules).toEqual([{ startup: true }]);
  expect(notesOf(importText(USER_CRONTAB))).toContainEqual(expect.stringMatching(/^warning 10: @reboot now means/));
});

describe("environment lines", () => {
  test.each([
    ["A = b c  ", "b c"],
    ['A=" b "', " b "],
    ["'A'='$HOME'", "$HOME"],
    ["A=", ""],
    ["A=b # no comment", "b # no comment"],
    ["A={{ vars.x }}", "{% raw %}{{ vars.x }}{% endraw %}"],
  ])("%s", (line, value) => {
    expect(jobOf(`${line}\n@daily /bin/job`)?.action).toMatchObject({ env: { A: value }, shell: "/bin/sh" });
  });

  test("hold only for the lines below them", () => {
    const [above, below] = jobsOf("@daily /a\nHOME=/srv\nRANDOM_DELAY=15\nTZ=UTC\n@daily /b");
    expect(above?.action).not.toHaveProperty("cwd");
    expect(below).toMatchObject({ jitter: "15m", timezone: "Europe/Berlin", action: { cwd: "/srv" } });
  });

  test("MAILTO becomes mail for whatever a run prints", () => {
    const text = '@daily /a\nMAILFROM=cron@a.example\nMAILTO=acc@a.example, bo\n@daily /b\nMAILTO=""\n@daily /c';
    const { jobs, channels } = importText(text).bundle;
    const rule = { channel: "mail", on: ["output"], to: ["acc@a.example", "bo"] };
    expect(jobs.map((job) => job.notify)).toEqual([undefined, [rule], []]);
    expect(channels).toMatchObject([{ name: "mail", host: "localhost", from: "cron@a.example" }]);
    expect(importText(text, { hasChannel: () => true }).bundle.channels).toBeUndefined();
  });
});

test.each([
  ["cat%one%two", { run: "cat", stdin: "one\ntwo\n" }],
  ["cat%5\\% of \\n%", { run: "cat", stdin: "5% of \\n\n" }],
  ["/bin/job # at 100%", { run: "/bin/job # at 100%" }],
  ["/bin/serve > log 2>&1 &", { run: "/bin/serve > log 2>&1 &\nwait" }],
  ["/a && /b '&' \\& 2>&1", { run: "/a && /b '&' \\& 2>&1" }],
  ["echo '{{ secrets.X }}'%{{ x }}", { run: "echo '{{ secrets.X }}'", stdin: "{% raw %}{{ x }}{% endraw %}\n" }],
  ["-n /bin/job", { run: "/bin/job" }],
])("the command %s", (command, action) => {
  expect(jobOf(`@daily ${command}`)).toMatchObject({ enabled: true, action });
});

test.each([
  ["0 3 * * * tar cf $(date +%F).tar .", /cut this command short/],
  ["0 22-2 * * * /bin/job", /"22-2" runs backwards/],
  ["0 3 * * sat-sun /bin/job", /runs backwards/],
  ["0/5 * * * * /bin/job", /does not know the form "0\/5"/],
  ["0 3 L * * /bin/job", /does not know the form "L"/],
  ["0 3 * * FRI-Mon /bin/job", /"FRI-Mon" runs backwards/],
  ["0 0 30 2 * /bin/job", /never comes/],
  ["CRON_TZ=Europe/Berln\n@daily /bin/job", /^warning 1: CRON_TZ: .*Europe\/Berlin/],
  ["SHELL=/bin/bash -l\n@daily /bin/job", /SHELL must be one program/],
  ['A="b" # c\n@daily /bin/job', /quotes of A/],
  ["@daily /bin/caf\ufffd", /UTF-8/],
])("%j arrives disabled", (text, why) => {
  const imported = importText(text);
  expect(imported.bundle.jobs).toMatchObject([{ enabled: false }]);
  expect(notesOf(imported)).toContainEqual(expect.stringMatching(why));
});

test.each([
  ["0 25 * * * /bin/bad", /hour field has "25"/],
  ["0 0 3 * * * /bin/bad", /six time fields/],
  ["0 3 * * *", /too short/],
  ["@often /bin/bad", /"@often" is not a time/],
  ["export A=b", /no "export"/],
  [`@daily ${"x".repeat(20_000)}`, /longer than/],
])("the bad line %#, which is named, blocks no other", (line, why) => {
  const { bundle, notes } = importText(`@daily /a\n${line}\n@daily /b`);
  expect(bundle.jobs.map(({ name }) => name)).toEqual(["a", "b"]);
  expect(notes.filter(({ level }) => level === "error")).toMatchObject([
    { line: 2, message: expect.stringMatching(why) },
  ]);
});

describe("rights", () => {
  const rightsOf = (text: string, options = {}) =>
    jobsOf(text, options).map(({ enabled, action }) => [enabled, "user" in action ? action.user : undefined]);

  test("a line of another user needs a server that can become that user", () => {
    expect(rightsOf(SYSTEM_CRONTAB)).toEqual([
      [false, "root"],
      [true, "belfry"],
    ]);
    expect(rightsOf(SYSTEM_CRONTAB, ROOT)).toEqual([
      [true, "root"],
      [true, "belfry"],
    ]);
  });

  test("a user's crontab does not quietly run as root", () => {
    expect(notesOf(importText("@daily /bin/job", ROOT))).toEqual([expect.stringMatching(/^warning .*more rights/)]);
    expect(rightsOf("@daily /bin/job\n@daily /home/acc/job", ROOT)).toEqual([
      [false, undefined],
      [false, undefined],
    ]);
    expect(rightsOf("LOGNAME=acc\n@daily /home/acc/job", ROOT)).toEqual([[true, "acc"]]);
    const spooled = { ...ROOT, filename: "/var/spool/cron/crontabs/acc" };
    expect(rightsOf("LOGNAME=root\n@daily /bin/job", spooled)).toEqual([[true, "acc"]]);
  });

  test("nor does one that another account saved, unless it says so", () => {
    const enabled = (text: string, ownerId: number) =>
      importFiles([{ text, ownerId }], { ...OPTIONS, ...ROOT }).bundle.jobs.map((job) => job.enabled);
    expect(enabled("@daily /bin/job", 1000)).toEqual([false]);
    expect(enabled("@daily /bin/job", 0)).toEqual([true]);
    expect(enabled("LOGNAME=root\n@daily /bin/job", 1000)).toEqual([true]);
  });

  test("a preview without a server does not promise the importing user's rights", () => {
    const imported = importText("@daily /bin/job", { user: { name: "acc", isRoot: false, isGuess: true } });
    expect(notesOf(imported)).toEqual([expect.stringMatching(/^warning .*the server's user.*more rights/)]);
  });

  test.each([
    ["@daily php /srv/cron.php", undefined],
    ["@daily mysql -e 'call tidy()'", undefined],
    ["@daily git pull", undefined],
    ["@daily deploy /usr/local/bin/release", "deploy"],
    ["@daily deploy cd /srv && make", "deploy"],
    ["# m h dom mon dow user command\n@daily deploy release", "deploy"],
  ])("the form of %j", (text, user) => {
    expect(rightsOf(text, ROOT)).toEqual([[true, user]]);
  });

  test("a system crontab's line without a user is left out", () => {
    const imported = importText("@daily root /a\n@daily /b", ROOT);
    expect(imported.bundle.jobs).toHaveLength(1);
    expect(notesOf(imported)).toEqual([expect.stringMatching(/^error 2: .*user's name/)]);
  });
});

test("a cron.d folder: each file has its own variables, and not every name counts", () => {
  const files = Object.entries({
    one: "A=1\n@daily acc one",
    two: "@daily bo two",
    "two.dpkg-old": "@daily bo old",
    "three.cron": "@daily cy three",
    binary: "\0",
  }).map(([filename, text]) => ({ filename, text }));
  const { bundle, notes } = importFiles(files, { ...OPTIONS, ...ROOT });
  expect(bundle.jobs.map(({ name, enabled }) => [name, enabled])).toEqual([
    ["one", true],
    ["three", false],
    ["two", true],
  ]);
  expect(bundle.jobs[2]?.action).not.toHaveProperty("env.A");
  expect(notes.map(({ level, file }) => `${level} ${file}`)).toEqual([
    "error binary",
    "warning three.cron",
    "info two.dpkg-old",
  ]);
});

test.each([
  ["#Ansible: Rotate logs\n@daily /x", "rotate-logs"],
  ["# Überweisungen prüfen\n@daily /x", "uberweisungen-prufen"],
  ["# 备份\n@daily /opt/save.sh", "save"],
  ["#0 3 * * * /opt/old.sh\n@daily /opt/new.sh", "new"],
  ["# Far above\n\n@daily /opt/near.sh", "near"],
  ["@daily cd /srv && flock -n /tmp/a.lock php artisan schedule:run >> /dev/null 2>&1", "artisan-schedule-run"],
])("the name of %j", (text, name) => {
  expect(jobOf(text)?.name).toBe(name);
});

test("names do not depend on lines, and leave those of other jobs alone", () => {
  const names = (text: string, options = {}) => jobsOf(text, options).map(({ name }) => name);
  expect(names("@daily /a\n@hourly /a\n@daily /b")).toEqual(["a", "a-2", "b"]);
  expect(names("\n@daily /new\n@daily /b\n@daily /a\n@hourly /a")).toEqual(["new", "b", "a", "a-2"]);
  expect(names("@daily /a", { isTaken: (name: string) => name === "a" })).toEqual(["a-2"]);
});

test("letter case and spacing of the times do not matter", () => {
  expect(jobsOf("0\t3  * JAN MON /a\n@DAILY\u00a0/b")).toEqual(jobsOf("0 3 * jan mon /a\n@daily /b"));
});

test("10,000 lines all arrive", () => {
  const lines = Array.from({ length: 10_000 }, (_, at) => `${at % 60} ${at % 24} * * * /opt/job`);
  expect(new Set(jobsOf(lines.join("\n")).map(({ name }) => name)).size).toBe(10_000);
});

test("as people save it", () => readsAsSaved("crontab", USER_CRONTAB));
test("mangled", () => survivesMangling("crontab", [USER_CRONTAB, SYSTEM_CRONTAB]));
