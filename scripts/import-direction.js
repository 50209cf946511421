import { readFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { filesUnder, members } from "./workspace.js";

/**
 * What the source of each app and package may import. A new member is refused until it has its line.
 * @type {Record<string, string[]>}
 */
const MAY_IMPORT = {
  "apps/cli": ["server", "engine", "actions", "importers", "store", "schedule", "template", "model"],
  "apps/server": ["engine", "alerts", "actions", "importers", "store", "schedule", "template", "model"],
  "apps/web": ["model"],
  "packages/engine": ["store", "schedule", "template", "model"],
  "packages/alerts": ["store", "template", "model"],
  "packages/actions": ["schedule", "template", "model"],
  "packages/importers": ["schedule", "template", "model"],
  "packages/store": ["model"],
  "packages/schedule": ["model"],
  "packages/template": ["model"],
  "packages/model": [],
};

// Read from the text, because a compiler drops the imports of types, and those count too.
const IMPORT = /\b(?:from|import)\s*\(?\s*["']((?:\.\.?|@belfry)\/[^"']*)["']/g;

/**
 * A sentence for each import that runs against the direction.
 * @param {string} root
 */
export function wrongImports(root) {
  return members(root).flatMap((member) => {
    const allowed = MAY_IMPORT[member];
    if (!allowed) return [`${member} has no place in the order. Give it a line in scripts/import-direction.js.`];

    /** @type {(file: string, specifier: string) => string | undefined} */
    const objection = (file, specifier) => {
      if (specifier.startsWith(".")) {
        const staysInside = join(dirname(file), specifier).startsWith(join(root, member) + sep);
        // The root's manifest holds the version.
        const isManifest = join(dirname(file), specifier) === join(root, "package.json");
        return staysInside || isManifest ? undefined : `it leaves ${member}. Import the other package by its name`;
      }
      if (allowed.includes(specifier.split("/")[1] ?? "")) return undefined;
      return `${member} may import ${allowed.join(", ") || "no other package"}`;
    };

    return filesUnder(join(root, member, "src"))
      .filter((file) => /\.[cm]?[jt]sx?$/.test(file))
      .flatMap((file) =>
        [...readFileSync(file, "utf8").matchAll(IMPORT)].flatMap(([, specifier = ""]) => {
          const why = objection(file, specifier);
          return why ? [`${relative(root, file)} imports "${specifier}", but ${why}.`] : [];
        }),
      );
  });
}
