import { setImmediate as nextTurn } from "node:timers/promises";
import { inspect } from "node:util";
import type { Call, Ending, Failure, Task } from "../protocol.ts";
import { RunContext } from "./context.ts";
import { type Exports, writeManifest } from "./exports.ts";
import { note } from "./reports.ts";
import { writeResult } from "./result.ts";

export interface Surroundings {
  exports: Promise<Exports>;
  mostAttachmentBytes: number;
  /** Runs `work` so that whatever it sets off is known to be this task's. */
  own<T>(task: RunningTask, work: () => T): T;
  hasLivingProcesses(): boolean;
}

export function failureOf(error: unknown): Failure {
  const detail = inspect(error);
  if (!(error instanceof Error)) return { message: `It threw ${detail}`, detail };
  return { message: error.name === "Error" && error.message ? error.message : String(error), detail };
}

/** Whether something keeps the event loop alive that was not there before. */
function hasGained(before: readonly string[]): boolean {
  const count = (kinds: readonly string[], kind: string) => kinds.filter((it) => it === kind).length;
  const now = process.getActiveResourcesInfo();
  return [...new Set(now)].some((kind) => kind !== "CloseReq" && count(now, kind) > count(before, kind));
}

/** One load or call, in the worker. */
export class RunningTask {
  readonly ending: Promise<Ending>;
  readonly context: RunContext | undefined;
  #failure: Failure | undefined;
  #hasCrashed = false;
  #giveUp = () => {};
  #resourcesBefore: readonly string[] = [];

  constructor(
    task: Task,
    private readonly surroundings: Surroundings,
  ) {
    this.context = task.call && new RunContext(task.call.facts, surroundings.mostAttachmentBytes);
    this.ending = this.#perform(task);
  }

  /** An error that nothing caught. The method may still be at work, so the process is not used again. */
  crash(error: unknown): void {
    this.#failure ??= failureOf(error);
    this.#hasCrashed = true;
    this.#giveUp();
  }

  async #perform({ call }: Task): Promise<Ending> {
    const crashed = new Promise<undefined>((resolve) => {
      this.#giveUp = () => resolve(undefined);
    });
    const work = async () => {
      const exports = await this.surroundings.exports.catch((error) => {
        this.#hasCrashed = true;
        throw error;
      });
      return call ? this.#call(exports, call) : writeManifest(exports.manifest);
    };
    const result = await Promise.race([work(), crashed]).catch((error) => {
      this.#failure ??= failureOf(error);
      return undefined;
    });
    await this.context?.finish(this.#failure !== undefined);
    // A promise that was rejected and never awaited shows only now.
    await nextTurn();
    const isReusable = call !== undefined && !this.#hasCrashed && !this.#hasLeftSomething();
    return { result, failure: this.#failure, isReusable };
  }

  async #call({ methods }: Exports, { method, args, env }: Call): Promise<string | undefined> {
    const perform = methods.get(method);
    if (!perform) throw new Error(`The module did not export "${method}" this time.`);
    Object.assign(process.env, env);
    this.#resourcesBefore = process.getActiveResourcesInfo();
    this.context?.ctx.signal.throwIfAborted();
    return writeResult(await this.surroundings.own(this, () => perform(this.context?.ctx, ...args)));
  }

  #hasLeftSomething(): boolean {
    const isLeft = this.surroundings.hasLivingProcesses() || hasGained(this.#resourcesBefore);
    if (isLeft && !this.#failure) note("The method left a timer, a connection or a process behind, which ends here.");
    return isLeft;
  }
}
