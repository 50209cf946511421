import { cpSync, existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createModuleRunner } from "@belfry/actions/module";
import type { Engine } from "@belfry/engine";
import { type Clock, type ModuleAction, type Performer, Refusal } from "@belfry/model";
import type { Installation } from "../node.ts";
import type { Configuration } from "../process/configuration.ts";
import type { Journal } from "../process/journal.ts";
import { Deployments } from "./deployments.ts";
import type { ModuleDesk } from "./module-desk.ts";
import { Versions } from "./versions.ts";

export interface ModulesOptions {
  configuration: Configuration;
  installation: Installation;
  clock: Clock;
  journal: Journal;
  node: string;
}

export interface Modules extends Performer<ModuleAction>, ModuleDesk {
  /** Called before the first slot. From then on the folder is watched. */
  deploy(engine: Engine): Promise<void>;
  stopWatching(): void;
}

function throwAwayCopy(folder: string): string {
  const copy = mkdtempSync(join(tmpdir(), "belfry-modules-"));
  if (existsSync(folder)) cpSync(folder, copy, { recursive: true });
  return copy;
}

export async function openModules(options: ModulesOptions): Promise<Modules> {
  const { configuration, installation, clock, journal, node } = options;
  const folder = configuration.modules ?? configuration.folder.file("modules");
  const kept = configuration.folder.file("moduleVersions");
  const versionsFolder = configuration.dryRun ? throwAwayCopy(kept) : kept;
  let deployments: Deployments | undefined;

  function deployed(): Deployments {
    if (!deployments) throw new Refusal("unavailable", "Belfry is starting. Try again in a moment.");
    return deployments;
  }

  const runner = await createModuleRunner({
    clock,
    environment: process.env,
    binFolder: installation.binFolder,
    find: (module, method) => deployed().find(module, method),
  });

  return {
    folder,
    prepare: runner.prepare,
    latest: (module) => deployed().latest(module),

    deploy(engine) {
      const versions = new Versions(versionsFolder);
      deployments = new Deployments({ folder, node, engine, runner, versions, clock, journal });
      return deployments.start();
    },

    stopWatching: () => deployments?.stopWatching(),

    async close() {
      await deployments?.close();
      await runner.close();
      if (configuration.dryRun) rmSync(versionsFolder, { recursive: true, force: true });
    },
  };
}
