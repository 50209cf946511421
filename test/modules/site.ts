import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { processTable } from "../../packages/actions/src/command/process-table.ts";
import type { ModuleView } from "../../packages/model/src/index.ts";
import { type BelfryOptions, startBelfry } from "../support/belfry-process.ts";
import { endOfRun, eventually } from "../support/runs.ts";

export const isAlive = (pid: number) => processTable.find(pid) !== undefined;

/** The built server with a modules folder of its own. */
export async function startSite(files: Record<string, string> = {}, options: BelfryOptions = {}) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "belfry-site-")));
  const folder = join(root, "my modules");
  function write(name: string, text: string) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  for (const [name, text] of Object.entries(files)) write(name, text);
  const belfry = await startBelfry({ ...options, args: ["--modules", folder] });

  const modules = async (): Promise<ModuleView[]> => (await belfry.api("GET", "/api/modules")).items;
  const logOf = (id: string): Promise<string> => belfry.api("GET", `/api/runs/${id}/log`);
  const start = async (module: string, method: string): Promise<string> =>
    (await belfry.api("POST", `/api/modules/${module}/execute`, { method })).id;
  const ended = async (id: string): Promise<any> => ({ ...(await endOfRun(belfry, id)), log: await logOf(id) });

  return {
    belfry,
    folder,
    write,
    modules,
    start,
    ended,
    call: async (module: string, method: string) => ended(await start(module, method)),
    async runJob(name: string, job?: object, request = {}) {
      if (job) await belfry.api("PUT", `/api/jobs/${name}`, job);
      return ended((await belfry.api("POST", `/api/jobs/${name}/run`, request)).id);
    },
    logged: (id: string, pattern: RegExp) =>
      eventually(`${pattern}`, async () => pattern.exec(await logOf(id)) ?? false),
    moduleWhere: (name: string, holds: (module: ModuleView) => boolean) =>
      eventually(`the module ${name}`, async () => (await modules()).find((it) => it.name === name && holds(it))),
    async dispose() {
      await belfry.dispose();
      rmSync(root, { recursive: true });
    },
  };
}

export type Site = Awaited<ReturnType<typeof startSite>>;
