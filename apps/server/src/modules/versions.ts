import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync } from "node:fs";
import { mkdir, readdir, rm, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import type { Deployed, Manifest } from "@belfry/actions/module";
import { OWNER_ONLY, readLine, writeLine, writeWhole } from "../data/private-files.ts";

const RECORD = "good.json";
/** No module's name begins with a dot. */
const FOLDER_IDENTITY = ".folder";

/** Unlike the name of its file, the `digest` does not depend on where the module lies. */
export type GoodVersion = Deployed & Manifest & { digest: string };

export function digestOf(sources: Iterable<string>, manifest: Manifest): string {
  const texts = [...sources].map((text) => createHash("sha256").update(text).digest("hex"));
  return createHash("sha256")
    .update(JSON.stringify([texts.sort(), manifest]))
    .digest("hex")
    .slice(0, 24);
}

/** The compiled code of each module's last good version, which runs whatever becomes of its files. */
export class Versions {
  #folderIdentity: string | undefined;

  constructor(private readonly root: string) {
    this.#folderIdentity = readLine(join(root, FOLDER_IDENTITY));
  }

  /** That of the modules folder when it last held a module. */
  get folderIdentity(): string | undefined {
    return this.#folderIdentity;
  }

  async rememberFolder(identity: string): Promise<void> {
    if (identity === this.#folderIdentity) return;
    this.#folderIdentity = identity;
    mkdirSync(this.root, { recursive: true, mode: 0o700 });
    await writeLine(join(this.root, FOLDER_IDENTITY), identity);
  }

  names(): string[] {
    return existsSync(this.root) ? readdirSync(this.root).filter((name) => !name.startsWith(".")) : [];
  }

  /** A record that is damaged only means that the module has to load again. */
  read(module: string): GoodVersion | undefined {
    try {
      const version: GoodVersion = JSON.parse(readLine(join(this.root, module, RECORD)) ?? "");
      // The data folder may have been moved.
      const file = join(this.root, module, basename(version.file));
      return existsSync(file) ? { ...version, file } : undefined;
    } catch {
      return undefined;
    }
  }

  /** Answers with the file, whose name stands for the code and for the packages that it runs with. */
  async writeCode(module: string, code: string, packages: readonly string[]): Promise<string> {
    const hash = createHash("sha256").update(code).update(packages.join("\0")).digest("hex");
    const file = join(this.root, module, `${hash.slice(0, 24)}.mjs`);
    if (existsSync(file)) return file;
    await mkdir(join(this.root, module), { recursive: true, mode: 0o700 });
    await writeWhole(file, (draft) => writeFile(draft, code, { mode: OWNER_ONLY }));
    return file;
  }

  /** Makes it the last good version, and drops all other code of its module. */
  async keep(version: GoodVersion): Promise<void> {
    const folder = join(this.root, version.module);
    const record = JSON.stringify(version);
    if (record !== readLine(join(folder, RECORD))) await writeLine(join(folder, RECORD), record);
    const others = (await readdir(folder)).filter((name) => name !== RECORD && name !== basename(version.file));
    await Promise.all(others.map((name) => rm(join(folder, name), { recursive: true, force: true })));
  }

  async forget(module: string): Promise<void> {
    await rm(join(this.root, module), { recursive: true, force: true });
  }
}
