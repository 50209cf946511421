import {
  type AttemptContext,
  type Clock,
  type CommandAction,
  type Execution,
  messageOf,
  type Outcome,
  SECOND,
} from "@belfry/model";
import type { Field } from "@belfry/template";
import { failureFrom, STOPPED } from "../outcomes.ts";
import { findAccount } from "./account.ts";
import type { Invocation } from "./invocation.ts";
import { launch } from "./launch.ts";
import { traceOf } from "./leftovers.ts";
import { OutputRelay } from "./output.ts";
import { closeOutputPipes, openOutputPipes } from "./output-pipes.ts";
import { describePlan, type Plan, planCommand } from "./plan.ts";
import { ProcessFamily, signalGroup } from "./process-family.ts";
import { processTable } from "./process-table.ts";
import { judge, LEFT_PROCESSES } from "./verdict.ts";

/** From TERM to KILL. */
const STOP_GRACE_MS = 10 * SECOND;

/** How long background processes may outlive the command. */
const LINGER_MS = 5 * SECOND;

const MEANT_AS_TEMPLATE = /\{\{\s*(vars|secrets|params|run)\./;

export interface Command {
  action: CommandAction;
  invocation: Field<Invocation>;
  inherited: Record<string, string>;
  clock: Clock;
}

/** One attempt of a `command` action, from its start until none of its processes is left. */
export class CommandAttempt implements Execution {
  readonly outcome: Promise<Outcome>;
  readonly #command: Command;
  readonly #attempt: AttemptContext;
  #family: ProcessFamily | undefined;
  #isStopped = false;

  constructor(command: Command, attempt: AttemptContext) {
    this.#command = command;
    this.#attempt = attempt;
    this.outcome = this.#perform().catch(failureFrom);
  }

  stop(atOnce = false): void {
    this.#isStopped = true;
    this.#family?.end(atOnce ? 0 : STOP_GRACE_MS);
  }

  async #perform(): Promise<Outcome> {
    const { action, invocation, inherited } = this.#command;
    const { log, scope, dryRun, debug } = this.#attempt;
    const plan = planCommand(invocation.render(scope), await findAccount(action.user), inherited, this.#attempt);
    if (MEANT_AS_TEMPLATE.test(action.run ?? "")) log.note('Shell text is not a template. Pass values through "env".');
    if (dryRun) {
      log.note(`Dry run. This would be executed:\n${describePlan(plan)}`);
      return { succeeded: true };
    }
    if (debug) log.note(describePlan(plan));
    return this.#execute(plan);
  }

  async #execute(plan: Plan): Promise<Outcome> {
    const pipes = await openOutputPipes(plan.account);
    if (this.#isStopped) {
      closeOutputPipes(pipes);
      return STOPPED;
    }
    const launched = launch(plan, pipes);
    const { pid } = launched;
    const output = new OutputRelay(launched, this.#attempt.log);
    if (pid !== undefined) {
      this.#family = new ProcessFamily([pid], this.#command.clock);
      this.#leaveTrace(pid);
    }
    const exit = await launched.exit;
    // Most commands leave nothing behind, and that can be seen without reading the whole process table.
    const isOver = (await output.drained()) && !this.#isStopped && (pid === undefined || !signalGroup(pid, 0));
    const wereEnded = !isOver && (await this.#outlastFamily());
    this.#family?.forget();
    await output.drained();
    output.close();

    const outcome = judge(exit, plan, this.#command.action, this.#attempt.log);
    if (wereEnded) this.#attempt.log.note(LEFT_PROCESSES);
    if (!outcome.succeeded) return outcome;
    if (this.#isStopped) return { ...outcome, ...STOPPED };
    return wereEnded ? { ...outcome, succeeded: false, reason: LEFT_PROCESSES } : outcome;
  }

  /** The command is running by now, so a fault here must not end the attempt. */
  #leaveTrace(pid: number): void {
    try {
      const entry = processTable.find(pid);
      if (entry) this.#attempt.leaveTrace(traceOf(entry));
    } catch (error) {
      this.#attempt.log.note(`After a crash, Belfry might not find this command again: ${messageOf(error)}`);
    }
  }

  /** Waits for the processes that outlive the command. Answers whether they had to be ended. */
  async #outlastFamily(): Promise<boolean> {
    let wereEnded = false;
    const cancel = this.#command.clock.after(LINGER_MS, () => {
      wereEnded = !this.#isStopped && Boolean(this.#family?.groups().length);
      this.#family?.end(STOP_GRACE_MS);
    });
    await this.#family?.gone();
    cancel();
    return wereEnded;
  }
}
