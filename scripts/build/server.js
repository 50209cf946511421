import { chmodSync, copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { join } from "node:path";
import { whenStale } from "../when-stale.js";
import { fail, manifestOf, members, ROOT, say } from "../workspace.js";
import { licencesOf } from "./licences.js";
import { publish } from "./publish.js";

const SHEBANG = "#!/usr/bin/env node\n";

/** What every server loads. As a thousand separate files, it doubles the time to start and takes 30 MB more. */
const BUNDLED = /^(@fastify\/.*|fastify.*|kysely|zod|socket\.io|undici|liquidjs|cron-parser)$/;

// CommonJS libraries expect it.
const REQUIRE =
  'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);';

/**
 * Bundles the workspace's own packages and `BUNDLED`, and leaves other libraries to be installed. One that the root does not list would
 * work in a checkout and be missing for everyone who installs the package.
 * @type {import("esbuild").Plugin}
 */
const listedLibrariesOnly = {
  name: "listed-libraries-only",
  setup(build) {
    const { dependencies } = manifestOf(ROOT);
    build.onResolve({ filter: /^[^./]/ }, ({ path, kind, importer }) => {
      if (kind === "entry-point" || path.startsWith("@belfry/") || importer.includes("node_modules", ROOT.length))
        return undefined;
      const library = path.split("/", path.startsWith("@") ? 2 : 1).join("/");
      if (BUNDLED.test(library)) return undefined;
      if (isBuiltin(path) || Object.hasOwn(dependencies, library)) return { external: true };
      return { errors: [{ text: `Add "${library}" to the dependencies in the root's package.json.` }] };
    });
  },
};

/** @param {string} outdir */
async function bundle(outdir) {
  const esbuild = await import("esbuild");
  const built = esbuild.build({
    absWorkingDir: ROOT,
    entryPoints: {
      belfry: "./apps/cli/src/main.ts",
      "module-worker": "./packages/actions/src/module/child/main.ts",
      "module-watchdog": "./packages/actions/src/module/child/watchdog.ts",
      "import-thread": "./apps/server/src/importing/import-thread.ts",
    },
    outdir,
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    target: "node26",
    banner: { js: REQUIRE },
    metafile: true,
    // Node keeps the source in memory. Names stay, for stack traces.
    minifyWhitespace: true,
    lineLimit: 200,
    plugins: [listedLibrariesOnly],
  });
  const { metafile } = await built.catch(() => fail("The server could not be built."));
  writeFileSync(join(outdir, "LICENCES.txt"), licencesOf(Object.keys(metafile.inputs)));
  const entry = join(outdir, "belfry.js");
  writeFileSync(entry, SHEBANG + readFileSync(entry, "utf8").replace(SHEBANG, ""));
  chmodSync(entry, 0o755);
  // This folder is on the PATH of the commands that Belfry runs, so that a job can call `belfry backup`.
  writeFileSync(join(outdir, "belfry"), `${SHEBANG}import "./belfry.js";\n`, { mode: 0o755 });
  copyFileSync(join(ROOT, "packages/actions/src/module/public-types.ts"), join(outdir, "types.d.ts"));
}

export function buildServer() {
  const sources = members()
    .filter((member) => member !== "apps/web")
    .map((member) => `${member}/src`);
  const inputs = [...sources, "package.json", "pnpm-lock.yaml", "tsconfig.base.json", "scripts/build"];
  return whenStale({ stamp: "dist/bin/.built", inputs }, () => {
    say("Building the server.");
    return publish(join(ROOT, "dist/bin"), "belfry", bundle);
  });
}
