import { mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { ROOT } from "../../scripts/workspace.js";
import { startBelfry } from "../support/belfry-process.ts";
import { endOfRun } from "../support/runs.ts";
import { WatchedProcess } from "../support/watched-process.ts";

const scratch = realpathSync(mkdtempSync(join(tmpdir(), "belfry-packaging-")));
afterAll(() => rmSync(scratch, { recursive: true }), 120_000);

// As in a user's shell, without what `npm run` and Vitest have added.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^npm_(?!config_)|^npm_config_local_prefix$|^NODE_(ENV|PATH)$/.test(name),
  ),
);

async function run(cwd: string, ...command: string[]): Promise<string> {
  const child = new WatchedProcess(command, { cwd, env });
  const { code, stdout } = await child.exited;
  expect(code, child.output).toBe(0);
  return stdout.trim();
}

const newFolder = () => mkdtempSync(join(scratch, "in-"));

const SOURCES = {
  async tarball() {
    const clone = newFolder();
    await run(clone, "git", "clone", ROOT, ".");
    const name = await run(clone, "npm", "pack", "--silent", "--pack-destination", scratch);
    rmSync(clone, { recursive: true });
    return join(scratch, name);
  },
  git: async () => `git+${pathToFileURL(ROOT)}`,
};

const PLACES = {
  async project(source: string) {
    const project = newFolder();
    writeFileSync(join(project, "package.json"), "{}");
    await run(project, "npm", "install", source);
    return join(project, "node_modules/.bin/belfry");
  },
  async global(source: string) {
    const prefix = newFolder();
    const forGit = source.startsWith("git+") ? ["--install-links"] : [];
    await run(prefix, "npm", "install", "--global", ...forGit, "--prefix", prefix, source);
    return join(prefix, "bin/belfry");
  },
};

test.each([
  ["tarball", "project"],
  ["tarball", "global"],
  ["git", "project"],
  ["git", "global"],
] as const)("the last commit installs from %s into %s, and serves", async (source, place) => {
  const belfry = await startBelfry({ command: [await PLACES[place](await SOURCES[source]())] });
  onTestFinished(() => belfry.dispose());

  const [, script = ""] = /<script[^>]* type="module"[^>]* src="([^"]+)"/.exec(await belfry.api("GET", "/")) ?? [];
  const { headers } = await belfry.request("GET", script);
  expect(headers.get("content-type")).toContain("javascript");
  expect(headers.get("content-encoding")).toMatch(/br|gzip/);

  await belfry.api("PUT", "/api/jobs/own-command", { action: { type: "command", run: "belfry next @daily" } });
  const { id } = await belfry.api("POST", "/api/jobs/own-command/run", {});
  expect(await endOfRun(belfry, id)).toMatchObject({ status: "succeeded", reason: null });

  await belfry.run(["module", "new", "first"]);
  const executed = await belfry.api("POST", "/api/modules/first/execute", { method: "onCronDaily" });
  expect(await endOfRun(belfry, executed.id)).toMatchObject({
    status: "succeeded",
    output: { slot: expect.any(String) },
  });
  expect((await belfry.process.stop()).code).toBe(0);
});
