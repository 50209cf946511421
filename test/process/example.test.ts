import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { startBelfry } from "../support/belfry-process.ts";
import { allRuns, endOfRun, eventually } from "../support/runs.ts";
import { WatchedProcess } from "../support/watched-process.ts";

const ROOT = fileURLToPath(new URL("../../", import.meta.url));

test("the callback chain works as its README says, but for the ports", async () => {
  const readme = readFileSync(`${ROOT}examples/README.md`, "utf8");
  const [serve, startService, succeed, fail] = [...readme.matchAll(/```sh\n(.*?)```/gs)].map(([, text]) => text.trim());
  const belfry = await startBelfry();
  onTestFinished(() => belfry.dispose());
  const service = new WatchedProcess([process.execPath, ROOT + startService.replace("node ", "")], {
    env: { PORT: "0" },
  });
  onTestFinished(async () => void (await service.stop()));
  const [serviceUrl] = await service.waitForOutput(/http:\/\/[\d.]+:\d+/);

  const type = (commands: string) => {
    const script = commands
      .replaceAll(/BELFRY_ADMIN_TOKEN=(\S+)/.exec(serve)[1], belfry.token)
      .replaceAll("http://127.0.0.1:4700", belfry.url)
      .replaceAll("http://127.0.0.1:4701", serviceUrl);
    return promisify(execFile)("bash", ["-ec", script], { cwd: ROOT, env: { PATH: process.env.PATH } });
  };
  const endOf = async (job: string) => {
    const { id } = await eventually(job, async () => (await allRuns(belfry)).find((run) => run.job === job));
    return endOfRun(belfry, id);
  };

  expect((await type(succeed)).stdout).toContain('"missingVars":[],"missingSecrets":[]');
  expect(await endOf("users.load")).toMatchObject({ status: "succeeded", output: { loaded: 800 } });
  await service.waitForOutput(/Deleted the users.*Loaded 800 users/s);
  await service.waitForOutput(/Called back, and got 200/);

  const [definitionOfApi] = succeed.split("\n\n");
  await type(`${definitionOfApi}\n${fail}`);
  const report = await endOf("users.report");
  expect(await belfry.api("GET", `/api/runs/${report.id}/log`)).toMatch(/users\.delete failed\..*locked/);
  expect((await allRuns(belfry)).reverse().map(({ job, status }) => `${job} ${status}`)).toEqual([
    "users.delete succeeded",
    "users.load succeeded",
    "users.delete failed",
    "users.report succeeded",
  ]);
});
