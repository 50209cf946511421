import { expect, test } from "vitest";
import { importText, nextRuns, notesOf, secretsOf } from "./importing.ts";
import { readsAsSaved, survivesMangling } from "./mangling.ts";

const tabbed = (text: string) => text.replaceAll("|", "\t");
const TABLE = tabbed(`# Month end
12:00/0|APP-1:Books||Ledger|Ledger.Close|Run|Full Month
08:00-09:00@45/Week|app-1:BOOKS|Ledger|Ledger.Bank|Poll
@1:30|APP-1|Ledger|Ledger.Bank|Ping
06:00/1mon|""|@
Assembly|Ledger
Type|Ledger.Audit
Method|Check

07:00|APP-1|Ledger|Ledger.Mail|Send|@
String|password|open sesame
09:00|""|Ledger|Ledger.Mail|Count
`);

test("times, addresses and calls", () => {
  const { jobs, queues } = importText(TABLE).bundle;
  expect(jobs.map((job) => [job.name, job.node, job.queue, job.overlap, job.enabled, nextRuns(job, 1)[0]])).toEqual([
    ["Close.Run-Full-Month", "APP-1", "app-1.books", "queue", true, "2027-01-31T11:00:00.000Z"],
    ["Bank.Poll", "APP-1", "app-1.books", "queue", true, "2027-01-01T07:00:00.000Z"],
    ["Bank.Ping", "APP-1", "default", "allow", true, "2027-01-01T00:30:00.000Z"],
    ["Audit.Check", "primary", "default", "allow", true, "2027-01-04T05:00:00.000Z"],
    ["Mail.Send", "APP-1", "default", "allow", false, "2027-01-01T06:00:00.000Z"],
    ["Mail.Count", "primary", "default", "allow", true, "2027-01-01T08:00:00.000Z"],
  ]);
  expect(jobs[0]?.action).toEqual({ type: "module", module: "Ledger.Close", method: "Run", args: ["Full Month"] });
  expect(queues).toEqual([{ name: "app-1.books", concurrency: 1 }]);
});

test("a block is kept in the description, without its credentials", () => {
  const imported = importText(TABLE);
  expect(imported.bundle.jobs[4]?.description).toBe("Assembly: Ledger\nString\tpassword\t***");
  expect(secretsOf(imported)).toEqual({ MAIL_SEND_PARAMETER: "open sesame" });
});

test.each([
  ["16/04/2027", "2027-04-16"],
  ["31/02/2027", "31/02/2027"],
  ["25/03", "25/03"],
  ["-1.50", -1.5],
  ["28", 28],
  ["12345678901234567890", "12345678901234567890"],
  ["True", true],
  ['""', ""],
  [" two words ", " two words "],
  ["acc@", "acc@"],
  ["{{ x }}", "{% raw %}{{ x }}{% endraw %}"],
  ["Server=db;Password=sesame1", "Server=db;Password={{ secrets.B_C_PARAMETER }}"],
])("the parameter %j", (written, value) => {
  const [job] = importText(tabbed(`08:00|""|A|B|C|${written}|0`)).bundle.jobs;
  expect(job?.action).toMatchObject({ args: [value, 0] });
});

test.each([
  ['08:00 "" A B C', /tabs, not spaces/],
  ['25:00|""|A|B|C', /25:00/],
  ["08:00||Books|Books.Close|Run|Month", /address is missing/],
  ["08:00|Books|Books.Close|Run", /address is missing/],
  ["08:00|all|A|B|C", /cannot be an address/],
  ['08:00|""|A|B|C()', /names no class and method/],
])("the bad line %s is named, and blocks no other", (line, why) => {
  const imported = importText(tabbed(`${line}\n09:00|""|A|D|E`));
  expect(imported.bundle.jobs.map(({ name }) => name)).toEqual(["D.E"]);
  expect(notesOf(imported)[0]).toMatch(/^error 1: /);
  expect(notesOf(imported)[0]).toMatch(why);
});

test.each([
  ["08:00|Books|Ledger.Close|Run|Month", false],
  ["08:00|APP-1:Books|Ledger.Close|Run|Month", false],
  ["08:00|Books|Books.Core|Books.Close|Run", true],
])("%s arrives enabled only if its columns are in place", (line, enabled) => {
  expect(importText(tabbed(line)).bundle.jobs).toMatchObject([{ enabled }]);
});

test("as people save it", () => readsAsSaved("spludlow", TABLE));
test("mangled", () => survivesMangling("spludlow", [TABLE]));
