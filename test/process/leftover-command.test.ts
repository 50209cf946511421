import { expect, onTestFinished, test } from "vitest";
import { startBelfry } from "../support/belfry-process.ts";
import { endOfRun } from "../support/runs.ts";
import { startWitness } from "../support/witness.ts";

/**
 * Kills a server under a command whose child holds a request open, as a sign of life that no stale process id can
 * fake, and starts it again.
 */
async function crashUnderCommand(onCrash: string) {
  const events: string[] = [];
  const witness = await startWitness((_, response) => {
    if (events.length > 0) {
      events.push("successor started");
      response.end();
    } else {
      events.push("first started");
      response.on("close", () => events.push("first ended"));
    }
  });
  onTestFinished(witness.close);
  const belfry = await startBelfry();
  onTestFinished(() => belfry.dispose());

  const action = {
    type: "command",
    run: `"$NODE" -e 'http.get(process.env.URL, (reply) => reply.resume())' & wait $!`,
    env: { NODE: process.execPath, URL: witness.url },
  };
  await belfry.api("PUT", "/api/jobs/backup", { action, onCrash });
  const { id } = await belfry.api("POST", "/api/jobs/backup/run", {});
  await witness.waitForCalls(1);
  await belfry.process.stop("SIGKILL");
  expect(events).toEqual(["first started"]);
  await belfry.start();
  return { belfry, events, run: await endOfRun(belfry, id) };
}

const IN_TURN = ["first started", "first ended", "successor started"];
const SAYS_SO = expect.stringMatching(/still running/i);

test("under onCrash: rerun, a leftover command is ended before the next attempt, and the run says so", async () => {
  const { events, run } = await crashUnderCommand("rerun");
  expect(events).toEqual(IN_TURN);
  expect(run.attemptHistory).toMatchObject([{ status: "interrupted", reason: SAYS_SO }, { status: "succeeded" }]);
});

test("under onCrash: report, a leftover command is ended before the next run, and the run says so", async () => {
  const { belfry, events, run } = await crashUnderCommand("report");
  expect(run).toMatchObject({ status: "interrupted", attempts: 1, reason: SAYS_SO });
  const { id } = await belfry.api("POST", "/api/jobs/backup/run", {});
  expect(await endOfRun(belfry, id)).toMatchObject({ status: "succeeded" });
  expect(events).toEqual(IN_TURN);
});
