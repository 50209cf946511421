import { expect, onTestFinished, test } from "vitest";
import { type BelfryOptions, startBelfry } from "../support/belfry-process.ts";
import { startWitness } from "../support/witness.ts";

async function serving(options: BelfryOptions) {
  const belfry = await startBelfry(options);
  onTestFinished(() => belfry.dispose());
  return belfry;
}

test("off a terminal the log is JSON, in which the sign-in link can still be found", async () => {
  const belfry = await serving({ env: { BELFRY_LOG_FORMAT: undefined } });
  const [link] = await belfry.process.waitForOutput(/http\S+\/login\S+/);
  expect((await fetch(link, { redirect: "manual" })).headers.get("set-cookie")).toContain("HttpOnly");
  const { stdout } = await belfry.process.stop();
  const entries = stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(entries[0]).toEqual({ time: expect.any(String), level: "info", msg: `Belfry is listening on ${belfry.url} ` });
  expect(entries.at(-1).msg).toBe("Stopped.");

  await belfry.start({ args: ["--log-format", "text"], env: { BELFRY_LOG_FORMAT: "json" } });
  expect(belfry.process.output).toMatch(/^Belfry is listening/);
  await expect(startBelfry({ env: { BELFRY_LOG_FORMAT: "xml" } })).rejects.toThrow(/BELFRY_LOG_FORMAT.*text, json/);
});

test("the ping goes through the jobs' proxy, keeps its URL out of the log, and is not sent by a dry run", async () => {
  const monitor = await startWitness();
  const proxy = await startWitness((_, response) => response.writeHead(404).end());
  const dryProxy = await startWitness();
  for (const witness of [monitor, proxy, dryProxy]) onTestFinished(witness.close);
  const belfry = await serving({ env: { HTTP_PROXY: proxy.url } });
  await belfry.api("PATCH", "/api/settings", { pingUrl: `${monitor.url}/its-own-key`, pingEvery: "1s" });
  await belfry.process.waitForOutput(/The ping failed.*404/);
  expect(proxy.calls[0]).toMatchObject({ method: "GET", path: "/its-own-key" });
  expect(belfry.process.output).not.toContain("its-own-key");

  await serving({ dataDir: belfry.dataDir, args: ["--dry-run"], env: { HTTP_PROXY: dryProxy.url } });
  await proxy.waitForCalls(proxy.calls.length + 2);
  expect([monitor.calls, dryProxy.calls]).toEqual([[], []]);
});
