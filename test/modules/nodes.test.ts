import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { startCluster } from "../support/cluster.ts";
import { endOfRun, eventually } from "../support/runs.ts";

const version = (word: string, further = "") => `export const each = () => "${word}", added = () => {};
  export const schedules = { each: { cron: "@yearly", node: "all" }, ${further} };`;

test("modules on two nodes: the jobs follow the latest change, and differences are shown", async () => {
  const cluster = await startCluster(["one", "two"]);
  onTestFinished(cluster.dispose, 60_000);
  const [one, two] = [cluster.node("one"), cluster.node("two")];
  for (const node of [one, two]) mkdirSync(join(node.dataDir, "modules"), { recursive: true });
  const fileOn = (node: typeof one) => join(node.dataDir, "modules/sync.ts");
  const job = async (name: string) => (await one.request("GET", `/api/jobs/sync.${name}`)).body;
  const warned = (pattern: RegExp) =>
    eventually(`${pattern}`, async () => pattern.test(`${(await job("each")).warning}`));
  const module = async () => (await one.api("GET", "/api/modules")).items.find(({ name }) => name === "sync");

  writeFileSync(fileOn(one), version("old"));
  await warned(/is missing on "two"/);
  writeFileSync(fileOn(two), version("old"));
  await warned(/^null$/);

  writeFileSync(fileOn(one), version("new", 'added: "@yearly"'));
  await warned(/version on the node "one", but another runs on "two"/);
  expect(await module()).toMatchObject({ state: "loaded", problem: expect.stringContaining("another runs on") });
  await two.restart();
  // Execute waits for the node's load.
  const { runs } = await two.api("POST", "/api/modules/sync/execute", { method: "each" });
  const ended = await Promise.all(runs.map((id: string) => endOfRun(one, id)));
  expect(ended.map(({ node, output }) => `${node} ${output}`).sort()).toEqual(["one new", "two old"]);
  expect(await job("added")).toMatchObject({ state: "scheduled" });

  writeFileSync(join(fileOn(one), "../.keep"), "");
  rmSync(fileOn(one));
  await eventually("the jobs to follow the version that is left", async () => (await job("added")).status === 404);

  writeFileSync(fileOn(one), version("old"));
  writeFileSync(fileOn(two), "(");
  await warned(/does not load/);
  await two.process.stop();
  await warned(/^null$/);
  expect(await module()).toMatchObject({ state: "loaded", problem: null });
});
