import { readdir, readFile, stat } from "node:fs/promises";
import { join } from "node:path";
import { BUILT_IN_MODULE, messageOf, Name, quote } from "@belfry/model";
import { fileStamp } from "../file-stamp.ts";

const SCRIPT = /^(.+)\.(?:[cm]?[jt]s|[jt]sx)$/;
/** Hidden files and editors' drafts, shared code, and what tools keep beside code. */
const NO_MODULE = /^[._#~]|^node_modules$|\.(d|test|spec|config)\.\w+$|\p{Cc}/u;

/** What stands under a module's name. A folder without an entry may be shared code, or a module half replaced. */
export type Found = { entry: string } | { problem: string; isDoubtful?: true };

export interface Listing {
  modules: Map<string, Found>;
  subfolders: string[];
  isEmpty: boolean;
  /** Tells a volume from the bare folder on which it is mounted. */
  identity: string;
}

/** The stamp of the file, or of the file that a link leads to. Empty if there is none. */
export function stampOf(path: string): Promise<string> {
  return stat(path).then(fileStamp, () => "");
}

async function entriesIn(folder: string): Promise<string[]> {
  const names = await readdir(folder);
  const indexes = names.filter((name) => SCRIPT.exec(name)?.[1] === "index").map((name) => join(folder, name));
  if (indexes.length > 0 || !names.includes("package.json")) return indexes;
  const { main } = JSON.parse(new TextDecoder().decode(await readFile(join(folder, "package.json"))));
  return typeof main === "string" ? [join(folder, main)] : [];
}

async function examine(name: string, paths: string[]): Promise<Found> {
  const entriesOf = async (path: string) => ((await stat(path)).isDirectory() ? entriesIn(path) : [path]);
  const [entry, rival] = (await Promise.all(paths.map(entriesOf))).flat();
  if (!entry) return { problem: `${paths[0]}: It has no index.ts or index.js.`, isDoubtful: true };
  if (rival) return { problem: `${entry} and ${rival} are both the module ${quote(name)}. Remove or rename one.` };
  if (name === BUILT_IN_MODULE.name) return { problem: `${entry}: A built-in module has this name. Choose another.` };
  if (Name.safeParse(name).success) return { entry };
  return { problem: `${entry}: ${quote(name)} cannot name a module. Use letters, digits, dot, dash and underscore.` };
}

export async function listModules(folder: string): Promise<Listing> {
  const [items, { ino }] = await Promise.all([readdir(folder, { withFileTypes: true }), stat(folder)]);
  const pathsByName = new Map<string, string[]>();
  const subfolders: string[] = [];
  for (const item of items) {
    if (NO_MODULE.test(item.name)) continue;
    const path = join(folder, item.name);
    const isFolder = item.isSymbolicLink() ? (await stat(path).catch(() => item)).isDirectory() : item.isDirectory();
    if (isFolder) subfolders.push(path);
    // A link that leads nowhere may stand for a volume that is away.
    const isLost = item.isSymbolicLink() && (await stampOf(path)) === "";
    const name = isFolder ? item.name : (SCRIPT.exec(item.name)?.[1] ?? (isLost ? item.name : undefined));
    if (name) pathsByName.getOrInsert(name, []).push(path);
  }
  const modules = new Map<string, Found>();
  for (const [name, paths] of pathsByName) {
    const unreadable = (error: NodeJS.ErrnoException): Found => ({
      problem: `${paths[0]}: It cannot be read: ${messageOf(error)}`,
      // Such as lost+found.
      ...(error.code && { isDoubtful: true }),
    });
    modules.set(name, await examine(name, paths).catch(unreadable));
  }
  return { modules, subfolders, isEmpty: items.length === 0, identity: String(ino) };
}
