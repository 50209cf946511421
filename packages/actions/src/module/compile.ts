import { isUtf8 } from "node:buffer";
import { readFile } from "node:fs/promises";
import { isBuiltin } from "node:module";
import { dirname, extname, isAbsolute, join, parse, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { BuildFailure, Loader, Message, Plugin } from "esbuild";

const FAULTS_TOLD = 5;
const LONGEST_FAULT = 1000;
const ASKS_WHERE_IT_IS = /import\.meta|__dirname|__filename/;

export interface PlacedFault {
  file: string;
  line?: number;
  message: string;
}

/** Why a version of a module cannot be used. */
export class ModuleProblem extends Error {
  constructor(faults: PlacedFault[]) {
    const write = ({ file, line, message }: PlacedFault) =>
      `${file}${line ? `:${line}` : ""}: ${message.slice(0, LONGEST_FAULT)}`;
    super(faults.slice(0, FAULTS_TOLD).map(write).join("\n"));
  }
}

export interface Compiled {
  /** The module's own files as one, with a source map. */
  code: string;
  /** The text of each script, by its path. */
  sources: Map<string, string>;
  usesPackages: boolean;
}

/** Told of each path before it is read or looked for. */
type Notice = (path: string) => Promise<void>;

let compiling = 0;

/** Packages stay where they are, since many read their own files. The compiled code lies elsewhere, so it gets their paths. */
function packagesByPath(compiled: Compiled, notice: Notice): Plugin["setup"] {
  return (build) =>
    build.onResolve({ filter: /./ }, async ({ path, kind, importer, resolveDir, pluginData }) => {
      if (pluginData || kind === "entry-point" || isBuiltin(path)) return undefined;
      const found = await build.resolve(path, { kind, importer, resolveDir, pluginData: true });
      const isRelative = path.startsWith(".") || isAbsolute(path);
      if (found.errors.length > 0) {
        // A folder's stamp changes when the missing file arrives in it.
        await notice(isRelative ? dirname(resolve(resolveDir, path)) : join(resolveDir, "node_modules"));
        return undefined;
      }
      if (!/[\\/]node_modules[\\/]|\.node$/.test(found.path) || /\.(json|[cm]?ts)$/.test(found.path)) return undefined;
      compiled.usesPackages = true;
      return { path: kind.startsWith("require") ? found.path : pathToFileURL(found.path).href, external: true };
    });
}

/** Each file keeps its own idea of where it is. */
function filesInPlace(compiled: Compiled, notice: Notice): Plugin["setup"] {
  return (build) =>
    build.onLoad({ filter: /./, namespace: "file" }, async ({ path }) => {
      await notice(path);
      const loader = /^\.[cm]?([jt]sx?)$/.exec(extname(path))?.[1] as Loader | undefined;
      if (!loader) return undefined;
      const bytes = await readFile(path);
      if (!isUtf8(bytes)) return { errors: [{ text: "It is not UTF-8. Save it as UTF-8", location: { file: path } }] };
      const source = bytes.toString();
      compiled.sources.set(path, source);
      if (!ASKS_WHERE_IT_IS.test(source)) return { contents: source, loader };
      const [file, folder, url] = [path, dirname(path), pathToFileURL(path).href].map((it) => JSON.stringify(it));
      const define = {
        __filename: file,
        __dirname: folder,
        "import.meta.filename": file,
        "import.meta.dirname": folder,
        "import.meta.url": url,
      } as Record<string, string>;
      return build.esbuild.transform(source, { loader, define, sourcefile: path, sourcemap: "inline" }).then(
        ({ code }) => ({ contents: code, loader: "js" }),
        ({ errors }: BuildFailure) => ({ errors }),
      );
    });
}

function faultOf({ text, location }: Message, entry: string): PlacedFault {
  const file = location ? resolve(dirname(entry), location.file) : entry;
  return { file, line: location?.line, message: `${text}.` };
}

/** Throws a `ModuleProblem`. */
export async function compile(entry: string, notice: Notice): Promise<Compiled> {
  const esbuild = await import("esbuild");
  const compiled: Compiled = { code: "", sources: new Map(), usesPackages: false };
  const { root } = parse(entry);
  compiling++;
  try {
    const { outputFiles } = await esbuild.build({
      entryPoints: [entry],
      absWorkingDir: dirname(entry),
      outfile: join(root, "module.mjs"),
      write: false,
      bundle: true,
      format: "esm",
      platform: "node",
      target: `node${process.versions.node}`,
      // As Node itself would choose.
      mainFields: ["main"],
      conditions: [],
      sourcemap: "inline",
      sourceRoot: pathToFileURL(root).href,
      sourcesContent: false,
      banner: { js: `const require = process.getBuiltinModule("module").createRequire(${JSON.stringify(entry)});` },
      logLevel: "silent",
      plugins: [packagesByPath, filesInPlace].map((make) => ({ name: make.name, setup: make(compiled, notice) })),
    });
    return { ...compiled, code: outputFiles.map(({ text }) => text).join("") };
  } catch (error) {
    const { errors } = error as Partial<BuildFailure>;
    throw errors ? new ModuleProblem(errors.map((message) => faultOf(message, entry))) : error;
  } finally {
    // Otherwise its process stays for as long as the server.
    if (--compiling === 0) void esbuild.stop();
  }
}
