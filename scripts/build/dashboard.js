import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, gzip } from "node:zlib";
import { whenStale } from "../when-stale.js";
import { filesUnder, ROOT, runTool, say } from "../workspace.js";
import { publish } from "./publish.js";

const WEB = join(ROOT, "apps/web");

/** @param {string} file */
async function precompress(file) {
  const content = await readFile(file);
  await writeFile(`${file}.br`, await promisify(brotliCompress)(content));
  await writeFile(`${file}.gz`, await promisify(gzip)(content, { level: 9 }));
}

/** @param {string} outDir */
async function bundle(outDir) {
  runTool({ library: "vite", from: WEB }, ["build", "--outDir", outDir, "--emptyOutDir", "--logLevel", "warn"], {
    cwd: WEB,
    env: { ...process.env, NODE_ENV: "production" },
    stdio: ["ignore", process.stderr, process.stderr],
  });
  const texts = filesUnder(outDir).filter((file) => /\.(html|js|css|svg|json)$/.test(file));
  await Promise.all(texts.map(precompress));
}

export function buildDashboard() {
  const inputs = ["apps/web", "packages/model/src", "pnpm-lock.yaml", "tsconfig.base.json", "scripts/build"];
  return whenStale({ stamp: "dist/web/.built", inputs }, () => {
    say("Building the dashboard.");
    return publish(join(ROOT, "dist/web"), "index.html", bundle);
  });
}
