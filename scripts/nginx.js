import { existsSync } from "node:fs";
import { findProgram } from "./find-program.js";
import { installSystemPackage } from "./system-package.js";

/** Debian keeps it where only root's PATH looks. */
const ON_DEBIAN = "/usr/sbin/nginx";

export function findNginx() {
  return process.env.NGINX_PATH || findProgram("nginx") || [ON_DEBIAN].find(existsSync);
}

export function installNginxIfMissing() {
  if (!findNginx()) installSystemPackage("nginx", "set NGINX_PATH to the program");
}
