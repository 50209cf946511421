import { DAY, HOUR, MINUTE } from "@belfry/model";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { startRig } from "./rig.ts";

/** Each becomes UTC, which moves its slots an hour later or earlier. */
const [LATER, EARLIER] = ["Etc/GMT-1", "Etc/GMT+1"];

const on = (time) => `2027-03-01T${time}:00Z`;

/** Starts again as under a Node by whose rules the job's zone is another. */
async function restartWithNewRules(rig, at, timezone = "UTC") {
  await rig.store.transact(async ({ revisions, entries, jobs }) => {
    const [{ id, revision }] = await jobs.byNames(["job"]);
    const document = JSON.stringify({ ...JSON.parse((await revisions.get(id, revision)).document), timezone });
    await revisions.session.db.updateTable("revisions").set({ document }).where("revision", "=", revision).execute();
    await entries.remove("instance", "zoneData here");
  });
  await rig.stop();
  await rig.boot(at);
}

test.each([
  ["later, and is not doubled", LATER, "0 9 * * *", "00:00", "00:05", ["09:00"]],
  ["earlier", EARLIER, "0 9 * * *", "00:00", "00:05", ["09:00"]],
  ["earlier, into the time that Belfry was down", EARLIER, "0 9 * * *", "00:00", "10:30", ["09:00"]],
  ["later, having run already", LATER, "0 9 * * *", "08:10", "08:15", ["08:00"]],
  ["earlier, with its neighbours", EARLIER, "0 9-11 * * *", "00:00", "00:05", ["09:00", "10:00", "11:00"]],
  ["earlier, close to the last one", EARLIER, "0 8,10 * * *", "09:10", "09:15", ["09:00", "10:00"]],
  ["later, and the last one does not come again", LATER, "0 8,10 * * *", "07:10", "07:15", ["07:00", "10:00"]],
])("a slot moves %s", async (_, timezone, cron, stopsAt, startsAt, slots) => {
  const rig = await startRig(on("00:00"));
  await rig.save({ timezone, schedules: [{ cron }] });
  await rig.pass(Date.parse(on(stopsAt)) - rig.clock.now());
  await restartWithNewRules(rig, on(startsAt));
  await rig.pass(Date.parse(on("13:00")) - rig.clock.now());
  expect(await rig.story()).toEqual(slots.map((slot) => `${slot}:00 succeeded`));
  expect(rig.journal.filter((line) => /zone rules .* of 1 job: "job" from .* to /.test(line))).toHaveLength(1);
  await rig.stop();
});

test("a single date that moves to before its saving still runs", async () => {
  const rig = await startRig(on("09:30"));
  await rig.save({ timezone: EARLIER, schedules: [{ at: "2027-03-01T09:00" }] });
  await restartWithNewRules(rig, on("09:35"));
  await rig.pass(HOUR);
  expect(await rig.story()).toEqual(["09:00:00 succeeded"]);
  await rig.stop();
});

test("new rules for other zones move nothing", async () => {
  const schedule = fc.constantFrom(
    { cron: "0 9-11 * * *" },
    { cron: "7,50 * * * *" },
    { every: "47m" },
    { every: "35m", afterFinish: true },
  );
  const schedules = fc.uniqueArray(schedule, { minLength: 1, maxLength: 3 });
  await fc.assert(
    fc.property(schedules, fc.nat(DAY / MINUTE), fc.nat(90), async (schedules, savedAfter, upFor) => {
      const rig = await startRig(new Date(Date.parse(on("00:00")) + savedAfter * MINUTE).toISOString());
      await rig.save({ timezone: "Europe/Berlin", schedules });
      await rig.pass(upFor * MINUTE);
      const state = async () => [await rig.store.jobs.byNames(["job"]), await rig.story()];
      const before = await state();
      await restartWithNewRules(rig, new Date(rig.clock.now()).toISOString(), "Europe/Berlin");
      expect(await state()).toEqual(before);
      await rig.stop();
    }),
    { seed: 26, numRuns: 15 },
  );
});
