import { findProgram } from "./find-program.js";
import { fail, run, say } from "./workspace.js";

/**
 * Installs a server that the tests need, where that takes no password.
 * @param {string} name Its package, in both apt and Homebrew.
 * @param {string} otherwise How to point at one that is installed elsewhere.
 */
export function installSystemPackage(name, otherwise) {
  const missing = `The tests need ${name}, which was not found.`;
  if (!findProgram("apt-get") || process.getuid?.() !== 0) {
    fail(`${missing} Install it ("sudo apt-get install ${name}", "brew install ${name}"), or ${otherwise}.`);
  }
  say(`${missing} Installing the system's package.`);
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  run("apt-get", ["update"], { env });
  run("apt-get", ["install", "--yes", "--no-install-recommends", name], { env });
}
