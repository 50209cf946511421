import { isDeepStrictEqual } from "node:util";
import { ModuleProblem, type ModuleRunner } from "@belfry/actions/module";
import type { Engine } from "@belfry/engine";
import {
  type Clock,
  type Fault,
  faultsUnder,
  leadingCopy,
  MINUTE,
  messageOf,
  plural,
  Refusal,
  SECOND,
  type Source,
} from "@belfry/model";
import type { Journal } from "../process/journal.ts";
import { Inputs, makeCandidate } from "./candidate.ts";
import { type Declared, declaredJobs, jobMethods } from "./declared-jobs.ts";
import type { Found } from "./folder.ts";
import { offerRestartJob } from "./module-desk.ts";
import { placeFault } from "./source-lines.ts";
import { digestOf, type GoodVersion, type Versions } from "./versions.ts";

/** Files that are still being written or copied are left alone. */
const QUIET_MS = 150;
/** Saving or copying may take a job or a whole module away for a moment, and deleting a job loses its pause. */
export const GONE_AFTER_MS = 2 * SECOND;
/** With no change to the code, the queue that its jobs need may be made, or the database that it opens come up. */
const TRY_AGAIN_MS = 5 * SECOND;
const LOAD_AGAIN_WITHIN_MS = 10 * MINUTE;

type Attempt = (signal: AbortSignal) => Promise<void>;

export interface Site {
  folder: string;
  node: string;
  engine: Engine;
  runner: ModuleRunner;
  versions: Versions;
  clock: Clock;
  journal: Journal;
}

/** One module on this node: the version that runs, and the attempts to replace it. */
export class Deployment {
  current: GoodVersion | undefined;
  problem: string | undefined;
  /** Settles when the latest attempt has ended. */
  working: Promise<void> = Promise.resolve();
  /** Settles when `current` may be run: it is known not to be outdated by a restart, and it matches the jobs. */
  ready: Promise<unknown>;
  readonly #source: Source;
  #announceReady = () => {};
  #found: Found | undefined;
  #inputs = new Inputs();
  #superseding = new AbortController();
  #retry: { dueAt: number; attempt: Attempt } | undefined;
  #failedLoads = 0;
  #wasOutdated = false;

  constructor(
    readonly name: string,
    private readonly site: Site,
    private readonly onAttemptEnd: () => void,
  ) {
    this.#source = { kind: "module", name };
    this.current = site.versions.read(name);
    this.ready = new Promise<void>((resolve) => {
      this.#announceReady = resolve;
    });
  }

  get folders(): string[] {
    return this.#inputs.folders();
  }

  /** Begins an attempt if anything has changed, and does not wait for it. */
  async follow(found: Found): Promise<void> {
    const retry = this.#retry;
    const hasChanged = (await this.#inputs.haveChanged()) || !isDeepStrictEqual(found, this.#found);
    if (this.#leadsAgain() || hasChanged) {
      const [isFirst, earlier] = [this.#found === undefined, this.#inputs];
      this.#found = found;
      this.#failedLoads = 0;
      this.#inputs = new Inputs();
      const inputs = this.#inputs;
      this.#begin(async (signal) => {
        if (!isFirst) await this.#quiet(earlier, signal);
        await this.#load(found, inputs, isFirst, signal);
      });
    } else if (retry && this.site.clock.elapsed() >= retry.dueAt) this.#begin(retry.attempt);
  }

  async stop(): Promise<void> {
    this.#superseding.abort();
    await this.working;
    this.#announceReady();
  }

  /** Answers false, and runs on, while its jobs cannot be deleted. */
  async remove(): Promise<boolean> {
    const { engine, runner, versions, journal } = this.site;
    await this.stop();
    try {
      await engine.sources.release(this.#source, { deleteJobs: true });
    } catch (error) {
      this.#found = { problem: `It was removed, but its jobs cannot go. ${messageOf(error)}` };
      await this.#fail(this.#found.problem);
      return false;
    }
    this.current = undefined;
    runner.withdraw(this.name, "Its module was removed.");
    await versions.forget(this.name);
    journal.info(`The module ${this.name} was removed, and its jobs with it.`);
    return true;
  }

  /** Whether the jobs followed another node's later version, which has gone since this was last asked. */
  #leadsAgain(): boolean {
    const { engine, node } = this.site;
    const copies = engine.sources.list().filter(({ kind, name }) => kind === "module" && name === this.name);
    const leader = leadingCopy(copies);
    const leadsAgain = this.#wasOutdated && leader?.node === node;
    this.#wasOutdated = copies.some((it) => it.node === node && it.loadedAt !== null && it.digest !== leader?.digest);
    return leadsAgain;
  }

  #begin(attempt: Attempt): void {
    this.#retry = undefined;
    this.#superseding.abort();
    this.#superseding = new AbortController();
    const { signal } = this.#superseding;
    this.working = this.working.then(async () => {
      this.#retry = undefined;
      await attempt(signal)
        .catch((error) => (signal.aborted ? undefined : this.#fail(messageOf(error))))
        .catch((error) => this.site.journal.error(`The state of ${this.name} was not stored: ${messageOf(error)}`));
      if (!signal.aborted) this.#announceReady();
      this.onAttemptEnd();
    });
  }

  #retryAfter(ms: number, attempt: Attempt): void {
    this.#retry = { dueAt: this.site.clock.elapsed() + ms, attempt };
  }

  async #pause(ms: number, signal: AbortSignal): Promise<void> {
    await new Promise<void>((resolve) => this.site.clock.after(ms, resolve));
    signal.throwIfAborted();
  }

  async #quiet(inputs: Inputs, signal: AbortSignal): Promise<void> {
    do await this.#pause(QUIET_MS, signal);
    while (await inputs.haveChanged());
  }

  async #load(found: Found, inputs: Inputs, isFirst: boolean, signal: AbortSignal): Promise<void> {
    const { folder, engine, runner, versions } = this.site;
    if ("problem" in found) throw new Error(found.problem);
    const { version, sources } = await makeCandidate(this.name, found.entry, folder, inputs, versions);
    if (version.file === this.current?.file) this.#announceReady();
    const manifest = await runner.inspect(version, engine.settings.get().moduleMemoryMb, signal).catch((error) => {
      const delayMs = Math.min(TRY_AGAIN_MS * 2 ** this.#failedLoads++, LOAD_AGAIN_WITHIN_MS);
      if (!signal.aborted) this.#retryAfter(delayMs, (signal) => this.#load(found, inputs, false, signal));
      throw error;
    });
    if (manifest.methods.length === 0) {
      const message =
        'It exports no function, nor a default class with a method run(). If it is shared code, begin its name with "_".';
      throw new ModuleProblem([{ file: found.entry, message }]);
    }

    const placed = (faults: Fault[]) => new ModuleProblem(faults.map((it) => placeFault(it, sources, found.entry)));
    let declared: Declared;
    try {
      declared = declaredJobs(this.name, manifest);
    } catch (error) {
      throw placed(faultsUnder("", error));
    }
    const before = isFirst || !this.current ? [] : jobMethods(this.current);
    if (before.some((method) => !jobMethods(manifest).includes(method))) await this.#pause(GONE_AFTER_MS, signal);

    const digest = digestOf(sources.values(), manifest);
    const offer = async () => {
      const taking = this.#takeIn({ ...version, ...manifest, digest }, declared);
      this.ready = Promise.allSettled([this.ready, taking]).then(() => {});
      await taking.catch((error) => {
        this.#retryAfter(TRY_AGAIN_MS, offer);
        const isInvalid = error instanceof Refusal && error.kind === "invalid";
        throw placed(isInvalid ? declared.faultsOf(error) : [{ path: "", message: messageOf(error) }]);
      });
    };
    await offer();
  }

  async #takeIn(version: GoodVersion, { bundle }: Declared): Promise<void> {
    const { engine, runner, versions, journal } = this.site;
    const isFirstModule = !engine.sources.list().some(({ kind, loadedAt }) => kind === "module" && loadedAt);
    await engine.sources.load(this.#source, bundle, { methods: version.methods, digest: version.digest });
    const isNew = version.file !== this.current?.file;
    if (isNew || this.problem) journal.info(`Loaded the module ${this.name}: ${plural(bundle.jobs.length, "job")}.`);
    this.current = version;
    this.problem = undefined;
    if (isNew) runner.withdraw(this.name, "Its module was redeployed.");
    await versions.keep(version);
    if (isFirstModule) await offerRestartJob(engine);
  }

  async #fail(problem: string): Promise<void> {
    const { engine, journal, node } = this.site;
    if (problem === this.problem) return;
    const { current, name } = this;
    // After a restore or under a new name, the store may not know the version that this node has.
    const isKnown = engine.sources.list().some((it) => it.kind === "module" && it.name === name && it.node === node);
    if (current && !isKnown) await this.#takeIn(current, declaredJobs(name, current)).catch(() => {});
    this.problem = problem;
    journal.error(`The module ${name} does not load${current ? ", so its last good version runs" : ""}. ${problem}`);
    await engine.sources.fail(this.#source, problem);
  }
}
