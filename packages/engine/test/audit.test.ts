import { DAY, HOUR, MINUTE, Secret } from "@belfry/model";
import { expect, test } from "vitest";
import { minutely, startRig } from "./rig.ts";

const entries = async (rig, query = {}) => (await rig.engine.audit.list({ limit: 100, ...query })).items.reverse();
const story = async (rig, query?) =>
  (await entries(rig, query)).map(({ actor, action, kind, name }) => `${actor} ${action} ${kind} ${name}`);

test("each change is recorded under its actor, with its diff and without a secret's value", async () => {
  const rig = await startRig();
  const [admin, operator] = ["admin", "operator"].map((name) => rig.engine.as({ name }));
  await admin.apply(rig.bundle({ jobs: [{ does: "hang", schedules: minutely }], vars: { a: "1" } }));
  await admin.apply(rig.bundle({ jobs: [{ does: "hang", schedules: [{ cron: "0 * * * *" }] }], vars: { a: "1" } }));
  await admin.secrets.save("KEY", new Secret("first-value"));
  await admin.secrets.save("KEY", new Secret("second-value"));
  const run = await operator.runs.start("job", { params: { key: "second-value" } });
  await operator.runs.cancel(run.id);
  await operator.bulk.setPaused({ filter: {} }, true);
  await operator.setPaused(true);
  await admin.secrets.remove("KEY");
  await admin.jobs.remove("job");
  await rig.engine.sources.load({ kind: "file", name: "a.yaml" }, rig.bundle({ jobs: [{ name: "filed" }] }));

  expect(await story(rig)).toEqual([
    "admin created variable a",
    "admin created job job",
    "admin updated job job",
    "admin created secret KEY",
    "admin updated secret KEY",
    "operator started run job",
    "operator cancelled run job",
    "operator paused job job",
    "operator paused instance Belfry",
    "admin deleted secret KEY",
    "admin deleted job job",
    "the file a.yaml created job filed",
  ]);
  const all = await entries(rig);
  expect(all[2].diff).toEqual([{ path: "schedules[0].cron", before: "* * * * *", after: "0 * * * *" }]);
  expect(all[10].before).toMatchObject({ name: "job", action: { run: "hang" } });
  expect(JSON.stringify(all)).not.toContain("-value");
  expect(await story(rig, { actor: "operator", kind: "run", name: "job" })).toHaveLength(2);
});

test("what is refused, only rehearsed or scheduled is nobody's deed", async () => {
  const rig = await startRig();
  await rig.save({ schedules: minutely });
  await rig.engine.rehearse(rig.bundle({ jobs: [{ name: "other" }] }));
  await expect(rig.apply({ vars: { a: "1" }, jobs: [{ after: [{ job: "none" }] }] })).rejects.toThrow("none");
  await rig.pass(2 * MINUTE);
  expect(await story(rig)).toEqual(["Belfry created job job"]);
});

test("old entries are removed", async () => {
  const rig = await startRig();
  await rig.engine.settings.change({ keepAuditFor: "2d" });
  await rig.jump(DAY);
  await rig.save();
  await rig.save({ name: "other" });
  await rig.jump(DAY + HOUR);
  await rig.pass(HOUR + MINUTE);
  expect(await story(rig)).toEqual(["Belfry created job job", "Belfry created job other"]);
});

test("a limited actor may set only the parameters that the job declares", async () => {
  const rig = await startRig();
  await rig.save({ params: { day: 1 }, matrix: { app: ["a", "b"] }, schedules: minutely, overlap: "allow" });
  const { runs } = rig.engine.as({ name: "operator", declaredParamsOnly: true });
  expect((await runs.start("job", { params: { day: 2, app: "b" } })).params).toEqual({ day: 2, app: "b" });
  const params = { path: "/" };
  await expect(runs.start("job", { params })).rejects.toThrow('does not declare "path"');
  await expect(runs.backfill("job", { from: "2027-03-01T11:00Z", params })).rejects.toThrow("only these: day, app");
});

test("an observer hears of each start and verdict, dry runs aside", async () => {
  const heard = [];
  const observer = { started: (lateMs) => heard.push(lateMs), decided: (verdict) => heard.push(verdict) };
  const rig = await startRig(undefined, { observer });
  await rig.save({ does: "hang", schedules: minutely });
  await rig.pass(2 * MINUTE);
  await rig.finish(rig.open()[0]);
  await rig.run("job", { dryRun: true });
  await rig.finish(rig.open()[0]);
  expect(heard).toEqual([
    0,
    { status: "skipped", count: 1, durationMs: null },
    { status: "succeeded", count: 1, durationMs: MINUTE },
  ]);
  expect(rig.engine.loopIdleMs()).toBeLessThanOrEqual(1000);
});
