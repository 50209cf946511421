import { aborted } from "node:util";
import {
  type AttemptContext,
  BUILT_IN_MODULE,
  didYouMean,
  type Execution,
  type Json,
  LIMITS,
  type ModuleAction,
  nestsWithin,
  type Outcome,
  quote,
  Refusal,
  SECOND,
} from "@belfry/model";
import type { Field } from "@belfry/template";
import { runEnvironment } from "../command/environment.ts";
import { failureFrom, STOPPED } from "../outcomes.ts";
import type { SharedBrowser } from "./browser/shared-browser.ts";
import { explain, wordFailure } from "./failure.ts";
import type { Pool } from "./pool.ts";
import type { Call, Ending, Requests, Version } from "./protocol.ts";
import { serveRequests } from "./run-requests.ts";
import type { Worker, WorkerSurroundings } from "./worker.ts";

/** From the signal to the kill. */
const STOP_GRACE_MS = 3 * SECOND;

export interface Deployed extends Version {
  methods: readonly string[];
}

export interface Runtime extends WorkerSurroundings {
  pool: Pool;
  browser: SharedBrowser;
  /** The version to run, once a load that is under way has ended. Refuses a module that has none. */
  find(module: string, method: string): Promise<Deployed>;
}

export function requireMethod(module: string, methods: readonly string[], method: string): void {
  if (methods.includes(method)) return;
  const remedy = didYouMean(method, methods) || ` It has: ${methods.join(", ")}.`;
  throw new Refusal("notFound", `The module ${quote(module)} has no method ${quote(method)}.${remedy}`);
}

/** One attempt of a `module` action. */
export class ModuleAttempt implements Execution {
  readonly outcome: Promise<Outcome>;
  readonly #stopping = new AbortController();
  readonly #over = new AbortController();
  #worker: Worker | undefined;
  #cancelForce: (() => void) | undefined;
  #interruptedBecause: string | undefined;

  constructor(
    readonly action: ModuleAction,
    args: Field<Json>,
    private readonly attempt: AttemptContext,
    private readonly runtime: Runtime,
  ) {
    this.outcome = this.#perform(args)
      .catch(failureFrom)
      .finally(() => {
        this.#stopping.abort();
        this.#over.abort();
      });
  }

  stop(atOnce = false): void {
    const worker = this.#worker;
    const reason = this.#interruptedBecause ?? "The run was stopped.";
    this.#stopping.abort(new Error(reason));
    if (atOnce) void worker?.kill();
    else if (worker && !this.#cancelForce) {
      worker.abort(reason);
      const force = () => worker.force("It did not end on its signal, so its process was killed.");
      this.#cancelForce = this.runtime.clock.after(STOP_GRACE_MS, force);
    }
  }

  /** Only if its code has begun: one that still waits for the module gets the new version. */
  interrupt(reason: string): void {
    if (!this.#worker || this.#stopping.signal.aborted) return;
    this.#interruptedBecause = reason;
    this.attempt.log.note(reason);
    this.stop();
  }

  async #perform(argsField: Field<Json>): Promise<Outcome> {
    const { module, method } = this.action;
    const { scope, log, dryRun, debug } = this.attempt;
    const { signal } = this.#stopping;
    const args = argsField.render(scope) as Json[];
    const finding = module === BUILT_IN_MODULE.name ? undefined : this.runtime.find(module, method);
    const version = finding && (await Promise.race([finding, aborted(signal, this).then(() => undefined)]));
    if (signal.aborted) return STOPPED;
    requireMethod(module, (version ?? BUILT_IN_MODULE).methods, method);

    const written = () => `${module}.${method}(${["ctx", ...args.map((arg) => JSON.stringify(arg))].join(", ")})`;
    if (dryRun) {
      log.note(`Dry run. This would be called:\n${written()}`);
      return { succeeded: true };
    }
    if (debug) log.note(written());
    const requests = serveRequests(this.attempt, this.runtime.browser, { stopped: signal, over: this.#over.signal });
    if (!version) return requests.restartBrowser().then(() => ({ succeeded: true }));

    const secrets = Object.fromEntries([...scope.secrets].map(([name, secret]) => [name, secret.reveal()]));
    const call = { method, args, facts: { ...scope, secrets }, env: runEnvironment(scope.run) };
    return this.#judge(await this.#call(version, call, requests), version);
  }

  async #call(version: Version, call: Call, requests: Requests): Promise<Ending> {
    const { log, settings } = this.attempt;
    const worker = this.runtime.pool.take(version, settings);
    this.#worker = worker;
    const ending = await worker.perform(call, {
      output: (stream, text) => (stream === "belfry" ? log.note(text) : log.write(stream, text)),
      requests,
      hide: (secretValue) => this.attempt.hide(secretValue),
    });
    this.#cancelForce?.();
    this.#worker = undefined;
    // It may have been told to die, and after a redeploy it has the old code.
    if (this.#stopping.signal.aborted) await worker.kill();
    this.runtime.pool.giveBack(worker);
    return ending;
  }

  #judge({ result, failure }: Ending, version: Version): Outcome {
    const { log } = this.attempt;
    const mask = (text: string) => this.attempt.mask(text);
    const words = failure && wordFailure(explain(failure, this.runtime.binFolder), version, mask);
    if (words) {
      // This ends a line that the method left unfinished.
      log.lastLines(0);
      log.write("stderr", `${words.lines}\n`);
    }
    if (this.#interruptedBecause) return { succeeded: false, interrupted: true, reason: this.#interruptedBecause };
    if (words) return { succeeded: false, reason: words.reason };
    if (this.#stopping.signal.aborted) return STOPPED;

    const output: Json | undefined = result === undefined ? undefined : JSON.parse(result);
    if (nestsWithin(output, LIMITS.nesting)) return { succeeded: true, output };
    log.note(`The return value was not kept, because it is nested more than ${LIMITS.nesting} levels deep.`);
    return { succeeded: true };
  }
}
