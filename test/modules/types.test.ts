import { cpSync, mkdirSync, mkdtempSync, readdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { ROOT } from "../../scripts/workspace.js";
import { runBelfry } from "../support/belfry-process.ts";
import { WatchedProcess } from "../support/watched-process.ts";

test("the package's types fit the examples and a new module, and catch a slip", async () => {
  const project = mkdtempSync(join(tmpdir(), "belfry-types-"));
  onTestFinished(() => rmSync(project, { recursive: true }));
  cpSync(join(ROOT, "examples/modules"), project, { recursive: true });
  mkdirSync(join(project, "node_modules"));
  symlinkSync(ROOT, join(project, "node_modules/belfry"));
  await runBelfry(["module", "new", "fresh", "--modules", project]);
  expect(readdirSync(project)).toContain("fresh.ts");
  writeFileSync(join(project, "slip.ts"), 'export const run = (ctx: import("belfry").Context) => ctx.prams;');
  writeFileSync(join(project, "package.json"), '{ "type": "module" }');
  const compilerOptions = {
    strict: true,
    module: "nodenext",
    noEmit: true,
    allowImportingTsExtensions: true,
    typeRoots: [join(ROOT, "node_modules/@types")],
    types: ["node"],
  };
  writeFileSync(join(project, "tsconfig.json"), JSON.stringify({ compilerOptions }));

  const { stdout } = await new WatchedProcess([join(ROOT, "node_modules/.bin/tsc")], { cwd: project }).exited;
  expect(stdout.trim().split("\n")).toEqual([expect.stringMatching(/^slip\.ts.*'prams'/)]);
});
