import { expect, test } from "vitest";
import { version } from "../../../package.json";
import { runBelfry } from "../../../test/support/belfry-process.ts";
import { expectRefusal } from "./scratch.ts";

const berlin = ["--timezone", "Europe/Berlin", "--after", "2027-03-27T00:00", "--count", "2"];

test("next prints the sentence, the slots in UTC and on the zone's clock, and the clock change", async () => {
  const { stdout } = await runBelfry(["next", "30 2 * * *", ...berlin]);
  const [sentence, first, second, note] = stdout.split("\n");
  expect(sentence).toMatch(/02:30.*\(Europe\/Berlin\)$/);
  expect(first).toMatch(/2027-03-27T01:30:00.000Z .*02:30:00/);
  expect(second).toMatch(/2027-03-28T01:00:00.000Z .*03:00:00/);
  expect(note).toMatch(/clock/i);
});

test("next --json answers as the preview route does, in the machine's zone", async () => {
  const args = ["next", "0 0 3 ? * 2", "--dialect", "quartz", "--after", "2027-01-01T00:00Z", "--count", "1", "--json"];
  const { stdout } = await runBelfry(args, { env: { TZ: "Asia/Tokyo" } });
  expect(JSON.parse(stdout)).toEqual({
    next: ["2027-01-03T18:00:00.000Z"],
    description: expect.stringContaining("Monday"),
    clockChange: null,
  });
});

test.each([
  [["0 25 * * *"], /hour.*25|25.*hour/],
  [["0 0 3 ? * 2"], /quartz/i],
  [["@daily", "--timezone", "Mars"], 'timezone: "Mars" is not a time zone'],
  [["@daily", "--count", "many"], '--count: Expected a number, but found "many"'],
  [["@daily", "--count", "0"], "--count: 0 is out of range"],
  [["@daily", "--after", "soon"], '--after: "soon"'],
  [["@daily", "--dialect", "quarz"], 'Did you mean "quartz"?'],
])("next %j is refused", async (args, message) => {
  expectRefusal(await runBelfry(["next", ...args]), message);
});

test.each(["GMT", "Etc/GMT", "UTC"])("TZ=%s is UTC", async (TZ) => {
  const { stdout } = await runBelfry(["next", "@daily", "--after", "2027-03-27T12:00"], { env: { TZ } });
  expect(stdout).toContain("2027-03-28T00:00:00");
});

test("an unknown TZ is refused, unless --timezone makes it needless", async () => {
  const env = { TZ: "Europe/Berlim" };
  expectRefusal(await runBelfry(["next", "@daily"], { env }), 'TZ="Europe/Berlim"');
  expect((await runBelfry(["next", "@daily", "--timezone", "UTC"], { env })).code).toBe(0);
});

test("--version is the package's", async () => {
  expect((await runBelfry(["--version"])).stdout).toBe(`${version}\n`);
});
