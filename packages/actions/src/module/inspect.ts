import { formatDuration, SECOND } from "@belfry/model";
import { ModuleProblem } from "./compile.ts";
import { explain } from "./failure.ts";
import type { Manifest, Version } from "./protocol.ts";
import { Worker, type WorkerSurroundings } from "./worker.ts";

const LOAD_MS = 20 * SECOND;

/** Loads a version in a process of its own, since top-level code may hang or exit. Throws a `ModuleProblem`. */
export async function inspect(
  version: Version,
  memoryMb: number,
  surroundings: WorkerSurroundings,
  signal: AbortSignal,
): Promise<Manifest> {
  signal.throwIfAborted();
  const worker = new Worker(version, memoryMb, surroundings);
  const kill = () => worker.kill();
  signal.addEventListener("abort", kill);
  const cancel = surroundings.clock.after(LOAD_MS, () =>
    worker.force(`Its top-level code did not finish within ${formatDuration(LOAD_MS)}. Move the work into a method.`),
  );
  const { result = "", failure } = await worker.perform(undefined, { output() {} });
  cancel();
  signal.removeEventListener("abort", kill);
  signal.throwIfAborted();
  if (!failure) return JSON.parse(result);
  const { message, place = { file: version.entry } } = explain(failure, surroundings.binFolder);
  throw new ModuleProblem([{ ...place, message: message.split("\n", 1).join("") }]);
}
