import { LIMITS, MINUTE, Secret } from "@belfry/model";
import { expect, test } from "vitest";
import { startRig } from "./rig.ts";

async function running() {
  const rig = await startRig();
  await rig.engine.secrets.save("KEY", new Secret("a-stored-secret"));
  await rig.save({ does: "hang" });
  const run = await rig.run();
  return { rig, run, services: rig.calls[0].context.services };
}

const fileOf = (name, content = Buffer.from([0, 255, 1])) => ({ name, contentType: "image/png", content });

test("progress is masked, and refused once the run has ended", async () => {
  const { rig, run, services } = await running();
  await services.progress(run.id, { percent: 40, message: "with a-stored-secret" });
  expect((await rig.get(run)).progress).toEqual({ percent: 40, message: "with ***" });
  await expect(services.progress(run.id, { percent: 140 })).rejects.toThrow("percent");
  await rig.finish(rig.calls[0]);
  await expect(services.progress(run.id, { percent: 50 })).rejects.toThrow("has ended");
});

test("attachments come back byte for byte, are limited, and go with their run", async () => {
  const { rig, run, services } = await running();
  await services.attach(run.id, fileOf("shot.png", Buffer.from("first")));
  await services.attach(run.id, fileOf("shot.png"));
  expect(await rig.engine.runs.attachments(run.id)).toMatchObject([{ name: "shot.png", bytes: 3 }]);
  expect(await rig.engine.runs.attachment(run.id, "shot.png")).toEqual(fileOf("shot.png"));

  await expect(services.attach(run.id, fileOf("../up"))).rejects.toThrow("cannot name a file");
  await expect(services.attach(run.id, fileOf("big", Buffer.alloc(LIMITS.attachmentBytes + 1)))).rejects.toThrow(
    "most",
  );
  for (let n = 1; n < LIMITS.attachmentsPerRun; n++) await services.attach(run.id, fileOf(`${n}.png`));
  await expect(services.attach(run.id, fileOf("one-more.png"))).rejects.toThrow("at most 50 files");

  await rig.finish(rig.calls[0]);
  await rig.save({ does: "ok" });
  await rig.run();
  await rig.engine.settings.change({ keepRuns: 1 });
  await rig.pass(2 * MINUTE);
  expect(await rig.runs()).toHaveLength(1);
  expect(await rig.store.attachments.list(1)).toEqual([]);
});

test("a job that code starts waits its turn, names its starter, and is not started while paused", async () => {
  const { rig, run, services } = await running();
  await rig.save({ name: "next", does: "hang" });
  await services.startJob(run.id, "next", { n: 1 });
  await services.startJob(run.id, "next", { n: 2 });
  await rig.pass();
  expect(await rig.runs("next")).toMatchObject([
    { status: "running", trigger: "chain", params: { n: 1 }, upstream: { job: "job", id: run.id } },
    { status: "queued", params: { n: 2 } },
  ]);
  await rig.engine.jobs.setPaused("next", true);
  await expect(services.startJob(run.id, "next")).rejects.toThrow(/skipped.*paused/);
  await expect(services.startJob(run.id, "nxet")).rejects.toThrow("no job named");
});

test("the runs that a run started are listed, be it by code or by a link, and across a rename", async () => {
  const { rig, run, services } = await running();
  await rig.save({ name: "called" });
  await rig.save({ name: "next", after: [{ job: "job" }] });
  await services.startJob(run.id, "called");
  await rig.engine.jobs.rename("job", "renamed-1");
  await rig.finish(rig.calls[0]);
  await rig.run("called");
  const startedBy = async (upstream) => (await rig.engine.runs.list({ upstream, limit: 10 })).items.map((it) => it.job);
  expect(await startedBy(run.id)).toEqual(["next", "called"]);
  expect(await startedBy(run.id.slice(1))).toEqual([]);
});

test("an attempt that is ended from outside is interrupted", async () => {
  const { rig, run } = await running();
  await rig.finish(rig.calls[0], { succeeded: false, interrupted: true, reason: "Redeployed." });
  expect(await rig.get(run)).toMatchObject({ status: "interrupted", reason: "Redeployed." });
});
