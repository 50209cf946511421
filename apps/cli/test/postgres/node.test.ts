import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { runBelfry } from "../../../../test/support/belfry-process.ts";
import { allRuns, endOfRun, eventually } from "../../../../test/support/runs.ts";
import { command, expectRefusal, scratchFolder, serving } from "../scratch.ts";
import { emptyDatabase, newKey, PASSWORD } from "./database.ts";

const serve = (folder: string, env = {}, ...more: string[]) =>
  runBelfry(["serve", "--port", "0", "--data", folder, ...more], { env });

test("nodes serve their queues, and are drained, resumed and forgotten through any node", async () => {
  const env = { BELFRY_DATABASE_URL: await emptyDatabase(), BELFRY_SECRET_KEY: newKey() };
  const a = await serving({ args: ["--node", "a", "--queues", "default"], env });
  const b = await serving({ args: ["--node", "b"], env: { ...env, BELFRY_QUEUES: "mail, reports" } });
  await b.process.waitForOutput(/Node b, .* PostgreSQL at 127\.0\.0\.1:\d+\/postgres\n[\s\S]*queues: mail, reports/);
  await a.api("PUT", "/api/queues/mail", {});
  await a.api("PUT", "/api/jobs/send", command("true", { queue: "mail" }));
  expect(await endOfRun(a, (await a.api("POST", "/api/jobs/send/run")).id)).toMatchObject({ node: "b" });

  expect(await a.api("POST", "/api/nodes/b/drain")).toMatchObject({ state: "draining", queues: ["mail", "reports"] });
  expect(await a.api("POST", "/api/nodes/b/resume")).toMatchObject({ state: "up" });
  expect((await a.request("DELETE", "/api/nodes/b")).status).toBe(409);
  expect((await a.request("POST", "/api/nodes/c/drain")).status).toBe(404);
  await b.process.stop();
  expect((await a.request("DELETE", "/api/nodes/b")).status).toBe(204);
  expect(await a.api("GET", "/api/nodes")).toMatchObject({ items: [{ name: "a", primary: true }], cursor: null });
});

test("a refused node says why, and keeps no key of its own making", async () => {
  const env = { BELFRY_DATABASE_URL: await emptyDatabase() };
  const first = await serving({ args: ["--node", "a"], env });
  const folder = scratchFolder();
  expectRefusal(await serve(folder, env), 'secret key differs from that of the node "a"');
  const key = readFileSync(join(first.dataDir, "secret.key"), "utf8");
  expectRefusal(await serve(folder, { ...env, BELFRY_SECRET_KEY: key }, "--node", "a"), '"a" is already running');
  expect(readdirSync(folder).sort()).toEqual(["belfry.lock", "node-name"]);
});

test("nothing takes a SQLite file or an empty database for the installation, or shows the password", async () => {
  const env = { BELFRY_DATABASE_URL: await emptyDatabase() };
  const node = await serving({ env });
  const file = join(scratchFolder(), "backup.db");
  await node.api("PUT", "/api/jobs/backup", command(`env; belfry backup ${file}`));
  const run = await endOfRun(node, (await node.api("POST", "/api/jobs/backup/run")).id);
  const log = await node.api("GET", `/api/runs/${run.id}/log`);
  expect([run.status, log]).toEqual(["failed", expect.stringContaining("pg_dump")]);
  await node.process.stop();

  expectRefusal(await node.run(["restore", file]), "pg_restore");
  expectRefusal(await runBelfry(["backup", file, "--data", scratchFolder()], { env }), "pg_dump");
  expectRefusal(await node.run(["forget-secrets"]), "Set BELFRY_DATABASE_URL");
  expectRefusal(await serve(node.dataDir), /lives in PostgreSQL at 127.*Set BELFRY_DATABASE_URL/);
  expectRefusal(await serve(node.dataDir, {}, "--dry-run"), "lives in PostgreSQL");
  const elsewhere = await serve(node.dataDir, { BELFRY_DATABASE_URL: await emptyDatabase() });
  expectRefusal(elsewhere, "does not hold the installation");
  expect([existsSync(file), existsSync(join(node.dataDir, "belfry.db"))]).toEqual([false, false]);
  const mark = readFileSync(join(node.dataDir, "postgres.json"), "utf8");
  expect([log, node.process.output, elsewhere.stderr, mark].join()).not.toContain(PASSWORD);

  const single = await serving();
  await single.process.stop();
  expectRefusal(await serve(single.dataDir, env), "holds an installation on SQLite");
  await single.start();
});

test("forget-secrets and after-restore work once every node is stopped", async () => {
  const env = { BELFRY_DATABASE_URL: await emptyDatabase(), BELFRY_SECRET_KEY: newKey() };
  const node = await serving({ args: ["--node", "a"], env });
  await node.api("PUT", "/api/secrets/TOKEN", { value: "a-secret-value" });
  await node.api("PUT", "/api/jobs/tick", command("true", { schedules: [{ every: "1s" }] }));
  for (const name of ["forget-secrets", "after-restore"]) expectRefusal(await node.run([name], env), '"a" is running');
  await node.kill();

  expect((await node.run(["forget-secrets"], env)).stdout).toContain("Deleted 1 secret:\n  TOKEN");
  const killedAt = Date.now();
  await eventually("a slot to pass", async () => Date.now() > killedAt + 1000);
  expect((await node.run(["after-restore"], env)).stdout).toContain("is paused");
  await node.start({ env: { ...env, BELFRY_SECRET_KEY: newKey() } });
  expect(await node.api("GET", "/api/status")).toMatchObject({ paused: true });
  expect(await allRuns(node)).toContainEqual(
    expect.objectContaining({ status: "missed", reason: expect.stringContaining("restored") }),
  );
});
