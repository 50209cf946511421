import { expect, test } from "vitest";
import { belfryCommand, runBelfry } from "../../../test/support/belfry-process.ts";
import { contentsOf, expectRefusal, scratchFolder } from "./scratch.ts";

test("a Node without Temporal is refused before the data folder is touched", async () => {
  const folder = scratchFolder();
  const command = belfryCommand(["--no-harmony-temporal"]);
  expectRefusal(await runBelfry(["serve", "--data", folder, "--port", "0"], { command }), "needs Node 26");
  expect(contentsOf(folder)).toEqual({});
});
