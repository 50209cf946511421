// biome-ignore-all lint/suspicious/noTemplateCurlyInString: this is how Node-RED writes a variable.
import { expect, test } from "vitest";
import { nextRuns, notesOf } from "../importing.ts";
import { hourly, importNodes, inject, node, request, TAB } from "./flows.ts";

const cronPlus = (options, settings = {}, ...to) =>
  node("cronplus", "plan", { options, ...settings }, ...(to.length > 0 ? to : ["call"]));
const cron = (expression: string, more = {}) => ({ expressionType: "cron", expression, ...more });

test.each([
  [{ repeat: "90" }, [{ every: "1m30s" }]],
  [{ repeat: 600, crontab: "0 3 * * *" }, [{ every: "10m" }]],
  [{ repeat: "0", crontab: "*/5 8-17 * * 1,2" }, [{ cron: "*/5 8-17 * * 1,2" }]],
  [{ once: true, repeat: "60" }, [{ startup: true }, { every: "1m" }]],
  [{ once: "false" }, []],
  [{ repeat: undefined, Repeat: " 60 " }, [{ every: "1m" }]],
])("an inject node with %j", (settings, schedules) => {
  const { jobs } = importNodes(inject("tick", settings, "call"), request("call"));
  expect(jobs.call).toMatchObject({ enabled: true, overlap: "allow", missed: "skip", timeout: "2m" });
  expect(jobs.call.schedules).toEqual(schedules);
});

test.each([
  [{ repeat: "3000000" }, /Node-RED ignores a repeat/],
  [{ repeat: "0.2" }, /schedule was left out/],
  [{ repeat: "${PERIOD}" }, /takes no variable/],
  [{ crontab: "0 25 * * *" }, /hour field has "25"/],
  [{ repeat: "60", d: true }, /inject node "tick" is disabled/],
])("an inject node with %j gives a disabled job", (settings, why) => {
  const { disabled, said } = importNodes(inject("tick", settings, "call"), request("call"));
  expect(disabled).toEqual(["call"]);
  expect(said("call")).toMatch(why);
});

test.each([
  ["0 30 6 * * 1", ["2027-01-04T05:30", "2027-01-11T05:30"]],
  ["15 10 * * *", ["2027-01-01T09:15", "2027-01-02T09:15"]],
  ["0 0 12 L * ? *", ["2027-01-31T11:00", "2027-02-28T11:00"]],
  ["0 0 12 1 3 ? 2029-2030", ["2029-03-01T11:00", "2030-03-01T11:00"]],
  ["0 0 12 ? * 5L", ["2027-01-29T11:00", "2027-02-26T11:00"]],
  ["0 12 * * 1/2", ["2027-01-01T11:00", "2027-01-04T11:00"]],
  ["0 12 */10 * MON", ["2027-01-01T11:00", "2027-01-04T11:00"]],
])("cron-plus reads %s", (expression, runs) => {
  const { jobs } = importNodes(cronPlus([cron(expression)]), request("call"));
  expect(nextRuns(jobs.call, 2).map((run) => run.slice(0, 16))).toEqual(runs);
});

test("schedules that make the same request share a job, in the node's zone", () => {
  const options = [cron("0 0 9 * * *", { topic: "morning" }), cron("0 0 17 * * *", { topic: "evening" })];
  const { jobs } = importNodes(cronPlus(options, { timeZone: "Asia/Tokyo" }), request("call"));
  expect(Object.keys(jobs)).toEqual(["call"]);
  expect(nextRuns(jobs.call, 2)).toEqual(["2027-01-01T00:00:00.000Z", "2027-01-01T08:00:00.000Z"]);
});

test("with fanOut each schedule has its own wire, and a solar one spoils no other", () => {
  const dates = { expressionType: "dates", expression: "2027-02-01 08:00, 2027-03-01, 1830297600000" };
  const options = [dates, { expressionType: "solar" }];
  const plan = cronPlus(options, { commandResponseMsgOutput: "fanOut", timeZone: "Asia/Tokyo" }, "dated", "dusk");
  const { jobs, disabled, said } = importNodes(plan, request("dated"), request("dusk"));
  expect(nextRuns(jobs.dated).map((run) => run.slice(0, 13))).toEqual([
    "2027-02-01T07",
    "2027-03-01T00",
    "2028-01-01T00",
  ]);
  expect(disabled).toEqual(["dusk"]);
  expect(said("dusk")).toMatch(/no "solar" schedules/);
});

test("a cron-plus node that takes commands gives a disabled job", () => {
  const { disabled } = importNodes(inject("stop", {}, "plan"), cronPlus([cron("0 0 9 * * *")]), request("call"));
  expect(disabled).toContain("call.plan");
});

test("a disabled tab, a foreign start and a request that nothing starts give disabled jobs", () => {
  const imported = importNodes(
    { ...TAB, id: "old", disabled: true },
    { ...hourly("shelved"), z: "old" },
    request("shelved", { z: "old" }),
    node("mqtt in", "sensor", {}, "sensed"),
    request("sensed"),
    request("alone"),
    inject("test", {}, []),
  );
  expect(imported.disabled).toEqual(["alone", "sensed", "shelved"]);
  expect(notesOf(imported)).toEqual(
    expect.arrayContaining([
      'warning Ops/sensor (sensor): Belfry has no equivalent of the mqtt in node "sensor".',
      'warning Ops/test (test): The inject node "test" leads to no HTTP request, so no job comes of it.',
    ]),
  );
});
