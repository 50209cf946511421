import { DAY, HOUR, MINUTE, SECOND, Secret } from "@belfry/model";
import * as fc from "fast-check";
import { expect, test, vi } from "vitest";
import { A_MOMENT, startAlertRig } from "./alert-rig.ts";

const [FAILING, RECOVERED] = ["job is failing", "job has recovered"];

test("a failure is told once, with its reason, last lines and link, and so is its recovery", async () => {
  const rig = await startAlertRig();
  await rig.save({ does: "hang" });
  const { id } = await rig.run();
  const lines = Array.from({ length: 30 }, (_, index) => `line ${index}\n`).join("");
  rig.open()[0].context.log.write("stdout", `${lines}\x1b[31mkey hunter\x1b[0m2-and-more\n`);
  await rig.engine.secrets.save("KEY", new Secret("hunter2-and-more"));
  rig.open()[0].fail();
  await rig.pass(A_MOMENT);
  const url = `http://belfry.test/runs/${id}`;
  const [message] = rig.messages();
  expect(message).toMatchObject({ instance: "Belfry", title: FAILING, url, total: 1, counts: { failing: 1 } });
  expect(message.alerts).toMatchObject([{ kind: "failing", job: "job", runId: id, reason: "It broke.", url }]);
  expect(message.alerts[0].log).toHaveLength(20);
  expect(message.alerts[0].log.join("\n")).toMatch(/line 29\nkey [^h\p{Cc}]+$/mu);

  await rig.engine.settings.change({ publicUrl: "https://belfry.example.com/cron/" });
  await rig.play("FFSS");
  expect(rig.titles()).toEqual([FAILING, RECOVERED]);
  expect(rig.messages()[1].url).toMatch(/^https:\/\/belfry.example.com\/cron\/runs\//);
  expect(await rig.store.events.after(0, 9)).toEqual([]);
});

test("only the channels that heard of a failure hear of the recovery, and a job's own rules replace the default", async () => {
  const rig = await startAlertRig();
  const notify = [{ channel: "ops" }, { channel: "ops" }, { channel: "dev", afterFailures: 3 }];
  await rig.apply({
    jobs: [
      { does: "hang", notify },
      { name: "quiet", does: "hang", notify: [] },
    ],
  });
  await rig.play("FS", "quiet");
  await rig.play("FFS");
  expect([rig.titles(), rig.titles("dev")]).toEqual([[FAILING, RECOVERED], []]);
  await rig.play("FFFFS");
  expect(rig.titles("dev")).toEqual([FAILING, RECOVERED]);
  expect(rig.messages("dev")[0].alerts[0].reason).toBe("It has failed 3 times in a row. It broke.");
});

test("however runs fall into rounds, the alerts are those of counting failures in a row", async () => {
  const rig = await startAlertRig();
  const step = fc.tuple(fc.constantFrom("F", "S"), fc.constantFrom(0, 0, 300));
  const cases = fc.tuple(fc.integer({ min: 1, max: 3 }), fc.array(step, { minLength: 6, maxLength: 12 }));
  for (const [index, [afterFailures, steps]] of (await fc.sample(cases, { seed: 7, numRuns: 8 })).entries()) {
    const name = `job${index}`;
    await rig.save({ name, does: "hang", notify: [{ channel: "ops", afterFailures }] });
    const expected = [];
    let failures = 0;
    for (const [outcome, pause] of steps) {
      await rig.play(outcome, name, pause);
      if (outcome === "S" && failures >= afterFailures) expected.push("recovered");
      failures = outcome === "F" ? failures + 1 : 0;
      if (failures === afterFailures) expected.push("failing");
    }
    await rig.pass(12 * SECOND);
    const told = rig.messages().flatMap(({ alerts }) => alerts.filter(({ job }) => job === name));
    expect(told.map(({ kind }) => kind)).toEqual(expected);
  }
});

test("a matrix recovers only when a whole firing has succeeded", async () => {
  const rig = await startAlertRig();
  await rig.save({ does: "hang", matrix: { part: ["a", "b"] } });
  for (const endings of ["fail fail", "finish fail", "fail finish", "finish finish"]) {
    await rig.run();
    for (const ending of endings.split(" ")) {
      expect(rig.titles()).not.toContain(RECOVERED);
      rig.open()[0][ending]();
      await rig.pass(A_MOMENT);
    }
  }
  expect(rig.titles()).toEqual([FAILING, RECOVERED]);
  expect(rig.messages()[1].alerts[0].reason).toBe("It succeeded after 3 failures.");
});

test("a job that is deleted while failing alerts afresh when it returns", async () => {
  const rig = await startAlertRig();
  await rig.save({ does: "hang" });
  await rig.play("F");
  await rig.engine.jobs.remove("job");
  await rig.save({ does: "hang" });
  await rig.play("F");
  expect(rig.titles()).toEqual([FAILING, FAILING]);
});

test("after a crash, the lost node and the missed slots are told together", async () => {
  const rig = await startAlertRig();
  await rig.save({ schedules: [{ cron: "10 * * * *" }], missed: "skip" });
  await rig.restart(3 * HOUR);
  expect(rig.titles()).toEqual(["1 node lost, 1 job with missed slots"]);
  expect(rig.messages()[0].alerts).toMatchObject([
    { node: "here", job: null, url: "http://belfry.test/nodes" },
    { job: "job", reason: expect.stringContaining("3 slots from 2027-03-01T12:10:00.000Z did not run.") },
  ]);
});

test("a run that takes too long is told once, while it is running", async () => {
  const rig = await startAlertRig({ notify: [{ channel: "ops", longerThan: "10s" }] });
  await rig.save({ does: "hang" });
  await rig.run();
  await rig.pass(9 * SECOND);
  expect(rig.titles()).toEqual([]);
  await rig.pass(3 * SECOND);
  expect(rig.messages()[0].alerts).toMatchObject([{ kind: "tooLong", reason: "The run has not ended after 10s." }]);
  await rig.finish(rig.open()[0]);
  await rig.play("S");
  expect(await rig.history()).toEqual(["tooLong sent"]);
});

test("no success for a stated time is told once, and so is the next success, but not for a disabled job", async () => {
  const rig = await startAlertRig({ notify: [{ channel: "ops", on: [], noSuccessFor: "1h" }] });
  await rig.apply({ jobs: [{ does: "hang" }, { name: "off", enabled: false }] });
  await rig.pass(A_MOMENT);
  await rig.skip(50 * MINUTE);
  await rig.play("SF");
  await rig.skip(50 * MINUTE);
  expect(rig.titles()).toEqual([]);
  await rig.skip(11 * MINUTE);
  await rig.skip(2 * DAY);
  expect(rig.titles()).toEqual(["job is overdue"]);
  await rig.play("SS");
  await rig.save({ does: "hang", enabled: false });
  await rig.skip(DAY);
  expect(rig.titles()).toEqual(["job is overdue", RECOVERED]);
});

test("each run that prints is a message of its own, with all that it printed", async () => {
  const rig = await startAlertRig({ notify: [{ channel: "ops", on: ["output"] }] });
  await rig.save({ does: "hang" });
  const long = Array.from({ length: 500 }, (_, index) => `line ${index}`);
  for (const output of [long.join("\n"), "", "short"]) {
    await rig.run();
    rig.open()[0].context.log.note("Belfry's own words");
    rig.open()[0].context.log.write("stdout", output);
    await rig.finish(rig.open()[0]);
  }
  await rig.play("F");
  expect(rig.messages().map(({ alerts }) => alerts[0].log)).toEqual([long, ["short"]]);
});

test("what an earlier attempt printed is told once, and so is what a crash cut short", async () => {
  const rig = await startAlertRig({ notify: [{ channel: "ops", on: ["output"] }] });
  await rig.save({ does: "hang", retry: { attempts: 2, delay: "1s" } });
  for (const output of ["The first attempt's words\n", ""]) {
    await rig.run();
    rig.open()[0].context.log.note('Not ,"stdout", but a note');
    rig.open()[0].context.log.write("stderr", output);
    rig.open()[0].fail();
    await rig.pass(A_MOMENT);
    await rig.finish(rig.open()[0]);
  }
  await rig.run();
  rig.open()[0].context.log.write("stdout", "Last words\n");
  await rig.pass(A_MOMENT);
  await rig.restart();
  const outputs = rig.messages().filter(({ counts }) => counts.output);
  expect(outputs.map(({ alerts }) => alerts[0].log)).toEqual([["The first attempt's words"], ["Last words"]]);
});

test.each(["job", null])("a snooze of %s holds alerts back, and what still fails at its end is told", async (job) => {
  const rig = await startAlertRig();
  await rig.save({ does: "hang" });
  await rig.alerts.snooze("acc", job, { for: "1h" });
  await rig.play("FSFF");
  expect((await rig.alerts.snoozes({ limit: 9 })).items).toEqual([
    { job, until: "2027-03-01T13:00:00.000Z", by: "acc" },
  ]);
  expect(rig.titles()).toEqual([]);
  await rig.skip(HOUR);
  expect(rig.titles()).toEqual([FAILING]);

  await rig.alerts.snooze("acc", job, { for: "1h" });
  await rig.alerts.endSnooze("acc", job);
  await rig.pass(A_MOMENT);
  await rig.play("S");
  expect(rig.titles()).toEqual([FAILING, FAILING, RECOVERED]);
  expect(await rig.history("job")).toEqual([
    "failing snoozed",
    "failing snoozed",
    "failing sent",
    "failing sent",
    "recovered sent",
  ]);
  expect((await rig.alerts.snoozes({ limit: 9 })).items).toEqual([]);
  expect((await rig.engine.audit.list({ actor: "acc", limit: 9 })).items).toHaveLength(3);
});

test("old alerts are pruned, but for one whose recovery is still to come", async () => {
  const rig = await startAlertRig();
  await rig.save({ does: "hang" });
  await rig.play("FSF");
  await rig.skip(31 * DAY);
  await rig.play("S");
  expect(await rig.history()).toEqual(["failing sent", "recovered sent"]);
});

test("with no channel nothing is read, and a dry run sends nothing", async () => {
  const rig = await startAlertRig({ notify: [] });
  for (const name of ["ops", "dev"]) await rig.engine.channels.remove(name);
  await rig.save({ does: "hang" });
  await rig.pass(A_MOMENT);
  const reads = vi.spyOn(rig.store.events, "after");
  await rig.play("F");
  await rig.skip(DAY);
  expect(reads).not.toHaveBeenCalled();

  const dry = await startAlertRig({ dryRun: true });
  await dry.store.transact(({ events }) => events.add(0, [{ kind: "nodeLost", node: "other" }]));
  await dry.save();
  await dry.pass(A_MOMENT);
  await expect(dry.alerts.test("acc", "ops")).rejects.toThrow("sends nothing");
  expect(dry.target.calls).toEqual([]);
});
