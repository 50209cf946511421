import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { manifestOf, ROOT } from "../workspace.js";

/**
 * The licences of the libraries that these bundled files belong to, which must travel with their code.
 * @param {string[]} files
 */
export function licencesOf(files) {
  const folders = new Set(files.flatMap((file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []));
  const notices = [...folders].map((relative) => {
    const folder = join(ROOT, relative);
    const { name, version, license } = manifestOf(folder);
    const texts = readdirSync(folder, { withFileTypes: true })
      .filter((entry) => entry.isFile() && /^(licen[cs]e|notice)/i.test(entry.name))
      .map((entry) => readFileSync(join(folder, entry.name), "utf8").trim());
    return [`${name} ${version} (${license})`, ...texts].join("\n\n");
  });
  return `${notices.sort().join(`\n\n${"-".repeat(80)}\n\n`)}\n`;
}
