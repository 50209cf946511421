import { chmodSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { findNginx } from "../../scripts/nginx.js";
import { freePort } from "./free-port.ts";
import { WatchedProcess } from "./watched-process.ts";

const SPOOLS = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];

/** A real nginx on a free loopback port, with `directives` as the body of its one server block. */
export async function startNginx(directives: string) {
  const port = await freePort();
  const { dispose } = await startNginxSite(`server { listen 127.0.0.1:${port}; ${directives} }`);
  return { url: `http://127.0.0.1:${port}`, dispose };
}

/** A real nginx with `site` in its http block, as a file in conf.d would be. */
export async function startNginxSite(site: string) {
  const program = findNginx();
  if (!program) throw new Error('nginx was not found. "npm test" installs it, or set NGINX_PATH.');
  const folder = mkdtempSync(join(tmpdir(), "belfry-nginx-"));
  // Started by root, it works as nobody.
  chmodSync(folder, 0o755);
  const configuration = join(folder, "nginx.conf");
  writeFileSync(
    configuration,
    `daemon off;
    pid nginx.pid;
    error_log stderr notice;
    events {}
    http {
      access_log off;
      ${SPOOLS.map((spool) => `${spool}_temp_path ${spool};`).join(" ")}
      ${site}
    }`,
  );
  const server = new WatchedProcess([program, "-p", folder, "-c", configuration, "-e", "stderr"]);
  await server.waitForOutput(/start worker process \d+/);
  return {
    async dispose() {
      await server.stop();
      rmSync(folder, { recursive: true });
    },
  };
}
