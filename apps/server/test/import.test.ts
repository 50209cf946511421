import { ImportRequest, read, Secret } from "@belfry/model";
import { expect, test } from "vitest";
import { importRequest } from "../src/importing/import-request.ts";
import { withInlineReader } from "./inline-reader.ts";
import { command, testApp } from "./test-app.ts";

const CRONTAB = "# Backup\n0 3 * * * /opt/backup\n\n# Report\n30 6 * * 1 /opt/report\n";
const withToken = (token: string) => `API_TOKEN=${token}\n# Sync\n0 * * * * /opt/sync\n`;
const idle = { type: "command", run: "true" };

async function importing() {
  const app = await testApp();
  const bring = (request) =>
    withInlineReader((reader) =>
      importRequest(app.engine, reader, read(ImportRequest, { filename: "/etc/a.cron", apply: true, ...request })),
    );
  const names = async () => (await app.api("GET", "/api/jobs")).items.map(({ name }) => name.toLowerCase());
  return { ...app, bring, names };
}

const messages = ({ notes }) => notes.map(({ level, message }) => `${level}: ${message}`).join("\n");

test("a preview shows the next runs in the given zone, changes nothing, and can be applied as it is", async () => {
  const { bring, names, api, engine } = await importing();
  const answer = await bring({ text: CRONTAB + withToken("tok-123456"), apply: false, timezone: "Europe/Berlin" });
  const [backup] = answer.jobs;
  expect(answer.import).toMatchObject({ from: "crontab", timezone: "Europe/Berlin", tag: "crontab" });
  expect(answer.import.upcoming[backup.name].next[0]).toBe("2027-03-02T02:00:00.000Z");
  expect(answer.import.result.created).toHaveLength(3);
  expect(JSON.stringify(answer)).not.toContain("tok-123456");
  expect([await names(), engine.secrets.list()]).toEqual([[], []]);

  expect(await api("POST", "/api/apply", answer)).toMatchObject({ missingSecrets: answer.secrets });
  expect((await bring({ text: CRONTAB })).import.result).toMatchObject({ created: [], updated: [] });
  expect(await names()).toEqual(["backup", "report", "sync"]);
});

test("importing twice makes no duplicates and keeps a pause", async () => {
  const { bring, names, engine } = await importing();
  const { jobs } = await bring({ text: CRONTAB, paused: true });
  for (const filename of ["/etc/a.cron", "copy.txt", undefined]) {
    expect((await bring({ text: CRONTAB, filename })).import.result.unchanged).toHaveLength(2);
  }
  expect(await names()).toEqual(["backup", "report"]);
  expect(await engine.jobs.get(jobs[0].name)).toMatchObject({
    paused: true,
    source: { kind: "import", name: "/etc/a.cron" },
  });
});

test("a later version of the file says what it replaces and what it leaves behind", async () => {
  const { bring, names } = await importing();
  await bring({ text: CRONTAB });
  const answer = await bring({ text: "# Backup\n0 4 * * * /opt/backup\n" });
  expect(messages(answer)).toMatch(/It replaces the version from an earlier import/);
  expect(messages(answer)).toMatch(/report came with an earlier import/i);
  expect(await names()).toEqual(["backup", "report"]);
});

const hornbillFile = (summary: string, API = "raise") =>
  JSON.stringify({
    APIKey: "key-1234567890",
    InstanceID: "http://127.0.0.1:9/desk/xmlmc",
    Schedule: [
      {
        Enabled: true,
        CronSchedule: "0 0 3 * * *",
        Service: "apps/desk",
        API,
        APIParams: { 0: { Type: "Content", Parameter: "summary", Content: summary } },
      },
    ],
  });

test.each([
  ["a Hornbill summary", hornbillFile("Check tapes"), hornbillFile("Check all tapes")],
  ["a comment and a time", "# Backup\n0 3 * * * tar c /srv", "# Archive\n0 4 * * * tar c /srv"],
  ["a script's argument", "0 3 * * * /opt/backup day", "0 3 * * * /opt/backup week"],
])("editing %s updates the job, which keeps its name and its pause", async (_, before, after) => {
  const { bring, names, engine } = await importing();
  const [{ name }] = (await bring({ text: before, paused: true })).jobs;
  expect((await bring({ text: after })).import.result).toMatchObject({ created: [], updated: [name] });
  expect((await bring({ text: after })).import.result).toMatchObject({ created: [], unchanged: [name] });
  expect(await names()).toHaveLength(1);
  expect(await engine.jobs.get(name)).toMatchObject({ paused: true });
});

test.each([
  [hornbillFile("Check tapes"), hornbillFile("Check tapes", "close")],
  ["0 3 * * * /usr/bin/php a.php", "0 3 * * * /usr/bin/php b.php"],
])("another call at the same time replaces nothing (%#)", async (before, after) => {
  const { bring, names } = await importing();
  for (const text of [before, after]) await bring({ text });
  expect(await names()).toHaveLength(2);
});

test("credentials of channels and settings in Belfry's own format are stored, and not answered", async () => {
  const { bring, engine } = await importing();
  const [url, pingUrl] = ["http://127.0.0.1:9/hook-123456", "http://127.0.0.1:9/ping-123456"];
  const text = JSON.stringify({
    jobs: [{ name: "a", action: idle, notify: [{ channel: "ops-chat" }] }],
    channels: [{ name: "ops-chat", type: "slack", url }],
    settings: { pingUrl },
  });
  for (const request of [{ apply: false }, { only: ["a"] }]) {
    const answer = await bring({ text, ...request });
    expect(JSON.stringify(answer)).not.toContain("123456");
    expect(answer.import.result.missingSecrets).toEqual([]);
  }
  expect(engine.mask(`${url} ${pingUrl}`)).toBe("*** ***");
});

test("somebody else's job stays, and the newcomer keeps its name when that job goes", async () => {
  const { bring, names, api, engine } = await importing();
  const [{ name }] = (await bring({ text: CRONTAB, apply: false })).jobs;
  await api("PUT", `/api/jobs/${name}`, command("mine"));
  expect(messages(await bring({ text: CRONTAB }))).toMatch(/warning: Another job is named/);
  expect((await engine.jobs.get(name)).action).toMatchObject({ run: "mine" });
  await engine.jobs.remove(name);
  await bring({ text: CRONTAB });
  expect(await names()).toEqual(["backup-2", "report"]);
});

test("two pasted texts do not replace each other's jobs", async () => {
  const { bring, names } = await importing();
  for (const run of ["/opt/a", "/opt/b", "/opt/b"]) {
    await bring({ text: `# Backup\n0 3 * * * ${run}\n`, filename: undefined });
  }
  expect(await names()).toEqual(["backup", "backup-2"]);
});

test("another secret of the same name keeps its value", async () => {
  const { bring, engine } = await importing();
  const [name] = (await bring({ text: withToken("from-the-file"), apply: false })).secrets;
  await engine.secrets.save(name, new Secret("was-here-first"));
  const answer = await bring({ text: withToken("from-the-file") });
  expect(answer.secrets).toEqual([`${name}_2`]);
  expect(engine.mask("was-here-first from-the-file")).toBe("*** ***");
  expect((await bring({ text: withToken("from-the-file") })).import.result).toMatchObject({ updated: [], others: [] });
});

test("a job that the engine refuses becomes a note, and brings no secret", async () => {
  const { bring, names, engine } = await importing();
  await engine.settings.change({ minInterval: "2h" });
  const answer = await bring({ text: CRONTAB + withToken("tok-123456") });
  expect(messages(answer)).toMatch(/error: sync was left out\. schedules.*minInterval/is);
  expect([await names(), engine.secrets.list()]).toEqual([["backup", "report"], []]);
});

test("the follower of a refused job arrives disabled, and follows nothing", async () => {
  const { bring, engine } = await importing();
  await engine.settings.change({ minInterval: "2h" });
  const call = (id: string, wires: string[]) => ({
    id,
    type: "http request",
    name: id,
    method: "GET",
    url: `http://127.0.0.1:9/${id}`,
    wires: [wires],
  });
  const flow = [
    { id: "t", type: "inject", repeat: "60", wires: [["first"]] },
    call("first", ["second"]),
    call("second", []),
  ];
  const { jobs, notes } = await bring({ text: JSON.stringify(flow), from: "node-red" });
  expect(notes.filter(({ level }) => level === "error")).toHaveLength(1);
  expect(jobs).toMatchObject([{ enabled: false, after: [] }]);
});

test("only the chosen jobs come, with what they need", async () => {
  const { bring, names, engine } = await importing();
  const text = JSON.stringify({
    jobs: [
      { name: "a", queue: "used", schedules: [{ cron: "0 3 * * *", except: ["off"] }], action: idle },
      { name: "b", after: [{ job: "a" }], action: { ...idle, env: { X: "{{ vars.USED }}" } } },
      { name: "c", queue: "unused", action: idle },
    ],
    queues: [{ name: "used" }, { name: "unused" }],
    calendars: [{ name: "off", dates: ["2027-03-02"] }, { name: "other" }],
    vars: { USED: "1", UNUSED: "2" },
  });
  const answer = await bring({ text, only: ["b"] });
  expect(await names()).toEqual(["a", "b"]);
  expect(answer.import.result.others.map(({ name }) => name)).toEqual(["used", "off", "USED"]);
  expect(answer.import.upcoming.a.next[0]).toBe("2027-03-03T03:00:00.000Z");
  await expect(bring({ text, only: ["d"] })).rejects.toThrow('only[0]: The file has no job named "d"');
  expect(engine.calendars.list()).toHaveLength(1);
});

test("Belfry's own format is all or nothing, with the line of the fault, and says whom it replaces", async () => {
  const { bring, names, api } = await importing();
  const text = `jobs:\n  - name: a\n    action: {type: command, run: x}\n  - name: b\n    queue: nowhere\n    action: {type: command, run: x}\n`;
  for (const only of [undefined, ["b"]]) {
    await expect(bring({ text, only })).rejects.toThrow(/^Line 5, column 5: jobs\[1\]\.queue/);
  }
  expect(await names()).toEqual([]);
  await api("PUT", "/api/jobs/a", command("mine"));
  expect(messages(await bring({ text, only: ["a"] }))).toMatch(/warning: It replaces another job of this name/);
});

test("apply prunes only its own file's jobs, and a check changes nothing", async () => {
  const { api, call, names } = await importing();
  const bundle = (...jobs: string[]) => ({ jobs: jobs.map((name) => ({ name, action: idle })) });
  await api("POST", "/api/apply?source=/a.yaml", bundle("a1", "a2"));
  await api("POST", "/api/apply?source=/b.yaml", bundle("b"));
  const plan = await api("POST", "/api/apply/check?source=/a.yaml&prune=true", bundle("a1"));
  expect(plan).toMatchObject({ deleted: ["a2"], changes: [{ job: "a2", after: null }] });
  expect(await names()).toEqual(["a1", "a2", "b"]);
  expect((await call("POST", "/api/apply?prune=true", bundle())).statusCode).toBe(400);
  await api("POST", "/api/apply?source=/a.yaml&prune=true", bundle("a1"));
  expect(await names()).toEqual(["a1", "b"]);
  expect((await api("GET", "/api/schema.json")).properties.jobs.items.required).toEqual(["name", "action"]);
});

test("an export is the same text, in whatever order the settings were chosen", async () => {
  const [first, second] = [await importing(), await importing()];
  await first.engine.settings.change({ minInterval: "2s" });
  await first.engine.settings.change({ instanceName: "Books" });
  await second.engine.settings.change({ instanceName: "Books" });
  await second.engine.settings.change({ minInterval: "2s" });
  expect(JSON.stringify(await second.engine.export({}))).toBe(JSON.stringify(await first.engine.export({})));
});
