import { randomBytes } from "node:crypto";
import { mkdtempDisposable } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createPerformer } from "@belfry/actions";
import { createModuleRunner } from "@belfry/actions/module";
import { systemClock as clock, createEngine, type Engine } from "@belfry/engine";
import { hostTimezone } from "@belfry/server/host-timezone";
import { openSqliteStore } from "@belfry/store";
import { installation } from "../installation.ts";

const ignore = () => {};

/** Lends the checks of a real engine, on an empty store that is thrown away. It is never started, so nothing runs. */
export async function withTrialEngine<Result>(work: (rehearse: Engine["rehearse"]) => Promise<Result>) {
  const timezone = hostTimezone();
  await using folder = await mkdtempDisposable(join(tmpdir(), "belfry-validate-"));
  await using undo = new AsyncDisposableStack();
  const store = await openSqliteStore(join(folder.path, "trial.db"), { now: clock.now() });
  undo.defer(() => store.close());
  const find = () => Promise.reject(new Error("No module is deployed."));
  const modules = await createModuleRunner({ clock, environment: {}, binFolder: installation.binFolder, find });
  undo.defer(() => modules.close());
  const performer = createPerformer({ clock, environment: {}, modules });
  undo.defer(() => performer.close());
  const journal = { debug: ignore, info: ignore, warn: ignore, error: ignore };
  const secretKey = randomBytes(32);
  const engine = await createEngine({ store, performer, clock, journal, node: "trial", timezone, secretKey });
  return await work(engine.rehearse);
}
