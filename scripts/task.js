// What the scripts of package.json do. It runs before anything is installed, so it imports no library at the top.
import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "./build/index.js";
import { installChromiumIfMissing } from "./chromium.js";
import { wrongImports } from "./import-direction.js";
import { installPeers, installWorkspace } from "./install.js";
import { installNginxIfMissing } from "./nginx.js";
import { installPostgresIfMissing } from "./postgres.js";
import { fail, ROOT, runTool, say } from "./workspace.js";

/** Asked for a global install from git, npm links to its temporary clone and then deletes it. */
function refuseDanglingInstall() {
  const { _PACOTE_NO_PREPARE_: inGitClone, npm_config_global, npm_config_install_links } = process.env;
  if (inGitClone && npm_config_global === "true" && npm_config_install_links !== "true") {
    fail("npm would leave a broken global install from a git URL. Run the same command with --install-links.");
  }
}

/** @type {Record<string, (args: string[]) => Promise<void>>} */
const TASKS = {
  async start(args) {
    await build();
    // In this very process, so that signals reach the server.
    const belfry = join(ROOT, "dist/bin/belfry.js");
    process.argv = [process.execPath, belfry, "serve", ...args];
    await import(pathToFileURL(belfry).href);
  },

  build: (parts) => build(parts.length > 0 ? parts : undefined),

  async prepare() {
    // pnpm calls this after each install of its own, including the one that `build` starts.
    if (process.env.npm_config_user_agent?.startsWith("pnpm/") && process.env.npm_command !== "pack") return;
    refuseDanglingInstall();
    // A package must not carry the leftovers of earlier builds.
    rmSync(join(ROOT, "dist"), { recursive: true, force: true });
    await build();
  },

  async test(args) {
    await build();
    await installChromiumIfMissing();
    installPostgresIfMissing();
    installNginxIfMissing();
    runTool({ library: "vitest" }, ["run", ...args]);
  },

  async packaging(args) {
    await installWorkspace();
    runTool({ library: "vitest" }, ["run", "--config", "test/packaging/vitest.config.ts", ...args]);
  },

  async lint(args) {
    await installWorkspace();
    runTool({ library: "@biomejs/biome", command: "biome" }, ["check", "--error-on-warnings", ...args]);
  },

  async imports() {
    const wrong = wrongImports(ROOT);
    if (wrong.length > 0) fail(wrong.join("\n"));
    say("All imports run the right way.");
  },

  async typecheck() {
    await installWorkspace();
    await installPeers();
    for (const project of [".", "apps/web", "scripts", "bench"]) {
      runTool({ library: "typescript", command: "tsc" }, ["--project", project]);
    }
  },

  async bench([name = "lateness", ...args]) {
    const script = join(ROOT, "bench", `${name}.ts`);
    if (!existsSync(script)) fail(`There is no bench/${name}.ts. docs/performance.md lists the benchmarks.`);
    await build(["dashboard", "features"].includes(name) ? undefined : ["server"]);
    await installPeers();
    runTool({ library: "tsx", from: join(ROOT, "bench") }, [script, ...args]);
  },
};

const [name = "", ...args] = process.argv.slice(2);
const task = TASKS[name] ?? fail(`There is no task "${name}". Name one of: ${Object.keys(TASKS).join(", ")}.`);
await task(args);
