import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type BelfryProcess, belfryCommand, startBelfry } from "../../support/belfry-process.ts";

const SIZE_MB = 32;

export interface SmallDisk {
  belfry: BelfryProcess;
  /** The server's data folder, as this process reaches it. */
  dataDir: string;
  fill(): void;
  free(): void;
  remove(): void;
}

function withFiller(belfry: BelfryProcess, mountPoint: string, remove: () => void): SmallDisk {
  const filler = join(mountPoint, "filler");
  const fill = () => {
    try {
      writeFileSync(filler, Buffer.alloc(SIZE_MB * 1024 * 1024 + 1));
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "ENOSPC") throw error;
    }
  };
  return { belfry, dataDir: join(mountPoint, "data"), fill, free: () => rmSync(filler), remove };
}

/** A tmpfs that only the server sees, and that vanishes with it. */
async function onTmpfs(folder: string, mountAndRun: string[]): Promise<SmallDisk> {
  const belfry = await startBelfry({ dataDir: join(folder, "data"), command: [...mountAndRun, ...belfryCommand()] });
  return withFiller(belfry, `/proc/${belfry.process.pid}/root${folder}`, () => rmSync(folder, { recursive: true }));
}

async function onDiskImage(folder: string): Promise<SmallDisk> {
  const [image, mountPoint] = [join(folder, "disk.dmg"), join(folder, "disk")];
  mkdirSync(mountPoint);
  execFileSync("hdiutil", ["create", "-size", `${SIZE_MB}m`, "-fs", "HFS+", image]);
  execFileSync("hdiutil", ["attach", "-nobrowse", "-mountpoint", mountPoint, image]);
  return withFiller(await startBelfry({ dataDir: join(mountPoint, "data") }), mountPoint, () => {
    execFileSync("hdiutil", ["detach", "-force", mountPoint]);
    rmSync(folder, { recursive: true });
  });
}

/** No real disk fills, but the kernel refuses every write, as it does under a quota. Linux only. */
export async function startUnderFileSizeLimit(): Promise<SmallDisk> {
  const belfry = await startBelfry();
  const limit = (bytes: string) => execFileSync("prlimit", [`--pid=${belfry.process.pid}`, `--fsize=${bytes}:`]);
  return { belfry, dataDir: belfry.dataDir, fill: () => limit("0"), free: () => limit("unlimited"), remove() {} };
}

/** Starts a server whose disk can be filled, in the most real way that this system allows its user. */
export function startOnSmallDisk(): Promise<SmallDisk> {
  const folder = mkdtempSync(join(tmpdir(), "belfry-disk-"));
  if (process.platform === "darwin") return onDiskImage(folder);
  const mount = `mount -t tmpfs -o size=${SIZE_MB}m tmpfs "$0" && exec "$@"`;
  const unshare = ["--map-root-user", "--mount", "sh", "-c", mount, folder];
  if (spawnSync("unshare", [...unshare, "true"]).status === 0) return onTmpfs(folder, ["unshare", ...unshare]);
  rmSync(folder, { recursive: true });
  return startUnderFileSizeLimit();
}
