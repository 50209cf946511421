import { MINUTE, Secret } from "@belfry/model";
import { expect, test } from "vitest";
import { minutely, startRig } from "./rig.ts";

const file = { kind: "file", name: "/etc/jobs.yaml" };
const other = { kind: "file", name: "/etc/other.yaml" };
const names = async (rig, query = {}) =>
  (await rig.engine.jobs.list({ limit: 100, ...query })).items.map((job) => job.name);

test("pruning touches only the source's own jobs, and one that returns has its history back", async () => {
  const rig = await startRig();
  await rig.save({ name: "mine" });
  await rig.apply({ jobs: [{ name: "theirs" }] }, { source: other });
  await rig.apply({ jobs: [{ name: "a" }, { name: "b", schedules: minutely }] }, { source: file });
  await rig.pass(MINUTE);

  expect((await rig.apply({ jobs: [{ name: "a" }] }, { source: file })).deleted).toEqual([]);
  expect((await rig.apply({ jobs: [{ name: "a" }] }, { source: file, prune: true })).deleted).toEqual(["b"]);
  expect(await names(rig)).toEqual(["a", "mine", "theirs"]);
  expect(await names(rig, { source: "file:/etc/jobs.yaml" })).toEqual(["a"]);

  await rig.apply({ jobs: [{ name: "b", schedules: minutely }] }, { source: file });
  expect(await rig.story("b")).toEqual(["12:01:00 succeeded"]);
  await expect(rig.apply({}, { prune: true })).rejects.toThrow("needs a source");
});

test("a job that is followed from outside its file is not pruned, and nothing else of that file changes", async () => {
  const rig = await startRig();
  await rig.apply({ jobs: [{ name: "a" }, { name: "b", after: [{ job: "a" }] }] }, { source: file });
  await rig.save({ name: "outside", after: [{ job: "b" }] });
  const shrunk = () => rig.apply({ jobs: [{ name: "new" }] }, { source: file, prune: true });
  await expect(shrunk()).rejects.toThrow('"b" is followed by "outside"');
  expect(await names(rig)).toEqual(["a", "b", "outside"]);
  await rig.engine.jobs.remove("outside");
  expect((await shrunk()).deleted).toEqual(["a", "b"]);
});

test("a watched job is changed only by its source, but can be paused, and the pause survives a reload", async () => {
  const rig = await startRig();
  const { jobs, sources } = rig.engine;
  await sources.load(file, rig.bundle({ jobs: [{}] }));
  expect((await rig.job()).source).toEqual({ ...file, watched: true });

  const belongs = "belongs to the file /etc/jobs.yaml";
  await expect(rig.save({ does: "fail" })).rejects.toThrow(belongs);
  await expect(jobs.remove("job")).rejects.toThrow(belongs);
  await expect(jobs.rename("job", "renamed")).rejects.toThrow(belongs);
  await expect(sources.load(other, rig.bundle({ jobs: [{ does: "fail" }] }))).rejects.toThrow(belongs);
  // An export holds equal copies.
  await rig.apply({ jobs: [{}] }, { source: other });
  expect((await rig.job()).source.name).toBe(file.name);

  await jobs.setPaused("job", true);
  await sources.load(file, rig.bundle({ jobs: [{ description: "new" }] }));
  expect(await rig.job()).toMatchObject({ paused: true, description: "new", revision: 2 });

  await sources.load(file, rig.bundle({}));
  await sources.load(file, rig.bundle({ jobs: [{}] }));
  expect((await rig.job()).paused).toBe(true);

  await sources.release(file);
  expect((await rig.save({ does: "fail" })).source).toEqual({ ...file, watched: false });
});

test("a broken source keeps its jobs and says why, until it loads again or is removed", async () => {
  const rig = await startRig();
  const { sources } = rig.engine;
  await sources.load(file, rig.bundle({ jobs: [{ schedules: minutely }], vars: { a: "1" } }));
  await sources.fail(file, "Line 3 is wrong.");
  await rig.pass(MINUTE);
  expect(await rig.story()).toEqual(["12:01:00 succeeded"]);
  expect((await rig.job()).warning).toContain("Line 3 is wrong.");
  expect(sources.list()).toMatchObject([{ ...file, loadedAt: "2027-03-01T12:00:00.000Z" }]);
  expect(rig.engine.vars.list()).toEqual([{ name: "a", value: "1" }]);

  await sources.load(file, rig.bundle({ jobs: [{ schedules: minutely }] }));
  expect((await rig.job()).warning).toBeNull();
  await sources.release(file, { deleteJobs: true });
  expect([await names(rig), sources.list()]).toEqual([[], []]);
});

test("a job that calls a module is flagged until the module and its method exist", async () => {
  const rig = await startRig();
  const billing = { kind: "module", name: "billing" };
  const { warning } = await rig.save({ action: { type: "module", module: "billing", method: "invoice" } });
  expect(warning).toContain('no module "billing"');
  await rig.engine.sources.load(billing, rig.bundle({}), { methods: ["invoices"] });
  expect((await rig.job()).warning).toContain('Did you mean "invoices"?');
  await rig.engine.sources.load(billing, rig.bundle({}), { methods: ["invoice"] });
  expect((await rig.job()).warning).toBeNull();
});

test("a paused import brings its secrets, and fires nothing", async () => {
  const rig = await startRig();
  const secrets = new Map([["KEY", new Secret("the-imported-key")]]);
  const applied = await rig.apply({ jobs: [{ schedules: minutely }], secrets: ["KEY"] }, { paused: true, secrets });
  expect(applied).toMatchObject({ missingSecrets: [], others: [{ kind: "secret", name: "KEY", change: "created" }] });
  await rig.pass(MINUTE);
  expect(await rig.story()).toEqual(["12:01:00 skipped"]);
});

test("a rehearsal names the runs that come and go, and changes nothing", async () => {
  const rig = await startRig();
  const hourly = (name, minutes) => ({ name, schedules: [{ cron: `${minutes} * * * *` }] });
  await rig.apply({ jobs: [hourly("moved", "0,20"), hourly("gone", "5")] }, { source: file });
  const bundle = rig.bundle({ jobs: [hourly("moved", "0,40"), hourly("new", "7")], queues: [{ name: "q" }] });
  const { changes, others } = await rig.engine.rehearse(bundle, { source: file, prune: true });

  const firsts = changes.map((it) => [it.job, ...[it.going, it.staying, it.coming].map(([at]) => at?.slice(11, 16))]);
  expect(firsts).toEqual([
    ["gone", "12:05", undefined, undefined],
    ["moved", "12:20", "13:00", "12:40"],
    ["new", undefined, undefined, "12:07"],
  ]);
  expect(others).toEqual([{ kind: "queue", name: "q", change: "created" }]);
  expect(await names(rig)).toEqual(["gone", "moved"]);
  expect(await rig.engine.queues.list()).toHaveLength(1);
});
