import { join } from "node:path";
import { expect, test } from "vitest";
import { command, fileWith, runUnread, scratchFolder, serving } from "./scratch.ts";

test("commands that change things do their work when nobody reads their output", async () => {
  const belfry = await serving();
  const succeeds = async (...args: string[]) =>
    expect(await runUnread([...args, "--data", belfry.dataDir]), args[0]).toBe(0);
  const backup = join(scratchFolder(), "backup.db");

  await belfry.api("PUT", "/api/secrets/TOKEN", { value: "a-secret-value" });
  await succeeds("apply", fileWith("jobs.json", JSON.stringify({ jobs: [{ name: "applied", ...command("true") }] })));
  await succeeds("import", fileWith("crontab", "0 0 1 7 * echo imported\n"), "--apply");
  await succeeds("backup", backup);
  await belfry.api("DELETE", "/api/jobs/applied");
  await belfry.process.stop();
  await succeeds("restore", backup);
  await succeeds("forget-secrets");

  await belfry.start();
  expect((await belfry.request("GET", "/api/jobs/applied")).status).toBe(200);
  expect(JSON.stringify(await belfry.api("GET", "/api/export?format=json"))).toContain("echo imported");
  expect(JSON.stringify(await belfry.api("GET", "/api/secrets"))).not.toContain("TOKEN");
});
