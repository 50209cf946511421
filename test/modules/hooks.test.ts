import { readFileSync } from "node:fs";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { endOfRun, eventually } from "../support/runs.ts";
import { startSite } from "./site.ts";

const example = (name: string) => readFileSync(new URL(`../../examples/modules/${name}.ts`, import.meta.url), "utf8");

/** Hears each call, and holds them back until `crowd` of them are waiting. */
async function startGate() {
  const gate = { crowd: 1, calls: new Set<string>(), url: "" };
  const waiting: ServerResponse[] = [];
  const server = createServer((request, response) => {
    gate.calls.add(request.url as string);
    if (waiting.push(response) >= gate.crowd) for (const held of waiting.splice(0)) held.end();
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => void server.close());
  gate.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return gate;
}

function mostAtOnce(runs): number {
  const atStartOf = ({ startedAt }) => runs.filter((run) => run.startedAt <= startedAt && startedAt < run.finishedAt);
  return Math.max(...runs.map((run) => atStartOf(run).length));
}

test("5 x 2 and 10 x 3 make 40 calls: in sequence, or 10 at once with parallel", async () => {
  const gate = await startGate();
  const names = ["stock", "contacts"];
  const site = await startSite({
    "stock.ts": example("stock"),
    "contacts.ts": example("contacts"),
    "_sync.ts": `export const sync = async ({ params }, what) =>
      (await fetch(["${gate.url}", what, params.app, params.system].join("/"))).text();`,
  });
  onTestFinished(site.dispose, 60_000);
  const { belfry } = site;

  async function fire() {
    gate.calls.clear();
    const execute = (name) => belfry.api("POST", `/api/modules/${name}/execute`, { method: "onCronHourly" });
    const runs = [];
    for (const id of (await Promise.all(names.map(execute))).flatMap((it) => it.runs)) {
      runs.push(await endOfRun(belfry, id));
    }
    expect(runs.map(({ status }) => status)).toEqual(Array(40).fill("succeeded"));
    expect(gate.calls.size).toBe(40);
    return mostAtOnce(runs);
  }

  // The full hour may come while this runs.
  for (const name of names) {
    await site.moduleWhere(name, ({ state }) => state === "loaded");
    await belfry.api("POST", `/api/jobs/${name}.onCronHourly/pause`);
  }
  expect(await fire()).toBe(1);

  for (const name of names) {
    site.write(`${name}.ts`, example(name).replace("Config = {", "Config = { parallel: true,"));
    const job = `/api/jobs/${name}.onCronHourly`;
    await eventually("the redeploy", async () => (await belfry.api("GET", job)).queue === "default");
  }
  gate.crowd = 10;
  expect(await fire()).toBe(10);
});
