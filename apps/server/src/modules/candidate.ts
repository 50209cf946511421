import { readFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { compile } from "@belfry/actions/module";
import { stampOf } from "./folder.ts";
import type { Versions } from "./versions.ts";

/** What npm, pnpm and Yarn write when an install has ended. */
const INSTALL_RECORDS = ["node_modules/.package-lock.json", "node_modules/.pnpm/lock.yaml", "yarn.lock"];

/** The paths that one compilation depended on, as they were when it looked at them. */
export class Inputs {
  readonly #stamps = new Map<string, string>();

  readonly notice = async (path: string): Promise<void> => {
    const stamp = await stampOf(path);
    if (!this.#stamps.has(path)) this.#stamps.set(path, stamp);
  };

  /** Where an event may tell of a change. */
  folders(): string[] {
    return [...this.#stamps].flatMap(([path, stamp]) => (stamp === "" ? [] : dirname(path)));
  }

  /** Answers whether any has changed since it was noticed, or since this was last asked. */
  async haveChanged(): Promise<boolean> {
    const changes = [...this.#stamps].map(async ([path, before]) => {
      const now = await stampOf(path);
      this.#stamps.set(path, now);
      return now !== before;
    });
    return (await Promise.all(changes)).includes(true);
  }
}

/** Compiles a module's present files into a version that has yet to prove itself. Throws a `ModuleProblem`. */
export async function makeCandidate(module: string, entry: string, folder: string, inputs: Inputs, versions: Versions) {
  const places = new Set([folder, dirname(entry), join(folder, module)]);
  const records = [...places].flatMap((place) => INSTALL_RECORDS.map((record) => join(place, record)));
  await Promise.all([entry, ...records].map(inputs.notice));
  const { code, sources, usesPackages } = await compile(entry, inputs.notice);
  const packages = await Promise.all(usesPackages ? records.map((path) => readFile(path, "utf8").catch(() => "")) : []);
  return { version: { module, entry, file: await versions.writeCode(module, code, packages) }, sources };
}
