import { HOUR, MINUTE, messageOf, SECOND } from "@belfry/model";
import { endSnoozes, pruneOld } from "./housekeeping.ts";
import { type AlertParts, type Chore, NEVER } from "./parts.ts";
import { raiseFromEvents } from "./raising/events.ts";
import { LongRuns } from "./raising/long-runs.ts";
import { Vigils } from "./raising/vigils.ts";
import { Courier } from "./sending/courier.ts";
import { inTurn } from "./turn.ts";

/** Changes come in bursts, and one round serves them all. */
const AFTER_CHANGE_MS = 250;
/** A round is followed by a rest this many times as long, so that a backlog leaves the thread to the runs. */
const REST_FACTOR = 4;
const LONGEST_REST_MS = 500;
const AFTER_ERROR_MS = 5 * SECOND;
/** Nothing tells of a snooze that another node has stored. */
const LONGEST_SHARED_SLEEP_MS = 5 * SECOND;

/** Does the chores whenever something has changed or is due. Without a channel it has no timer and reads nothing. */
export class Rounds {
  readonly #courier: Courier;
  readonly #chores: Chore[];
  readonly #stopListening: () => void;
  #timer: { at: number; cancel(): void } | undefined;
  #underWay: Promise<void> | undefined;
  /** When the next round is wanted, in elapsed time. */
  #wantedAt = NEVER;
  #isStopped = false;
  /** As of the last round. */
  #channels: string[] = [];
  #lastError = "";

  constructor(
    private readonly parts: AlertParts,
    ownUrl: string,
  ) {
    const [longRuns, vigils] = [new LongRuns(parts), new Vigils(parts)];
    this.#courier = new Courier(parts, ownUrl, (error) => (error ? this.#failed(error) : this.wake(0)));
    this.#chores = [
      endSnoozes(parts),
      raiseFromEvents(parts),
      () => longRuns.chore(),
      () => vigils.chore(),
      () => this.#courier.chore(),
      pruneOld(parts),
    ];
    this.#stopListening = parts.engine.onChange(({ jobs, instance }) => {
      if (!this.#hasWork()) return;
      longRuns.onChange();
      vigils.onChange(instance ? "many" : jobs);
      this.wake(AFTER_CHANGE_MS);
    });
    this.wake(0);
  }

  wake(inMs: number): void {
    const { clock } = this.parts;
    if (this.#isStopped || !this.#hasWork()) return;
    const at = Math.min(this.#wantedAt, clock.elapsed() + inMs);
    this.#wantedAt = at;
    if (this.#underWay || at === this.#timer?.at) return;
    this.#timer?.cancel();
    this.#timer = { at, cancel: clock.after(Math.max(0, at - clock.elapsed()), () => void this.#begin()) };
  }

  async stop(): Promise<void> {
    this.#isStopped = true;
    this.#stopListening();
    this.#timer?.cancel();
    await this.#underWay;
    await this.#courier.stop();
  }

  #hasWork(): boolean {
    return this.#channels.length > 0 || this.parts.engine.channels.list().length > 0;
  }

  async #begin(): Promise<void> {
    this.#timer = undefined;
    this.#wantedAt = NEVER;
    const { clock, store } = this.parts;
    const startedAt = clock.elapsed();
    this.#underWay = this.#round().catch((error) => this.#failed(error));
    await this.#underWay;
    this.#underWay = undefined;
    const restMs = Math.min(REST_FACTOR * (clock.elapsed() - startedAt), LONGEST_REST_MS);
    this.#wantedAt = Math.max(this.#wantedAt, clock.elapsed() + restMs);
    this.wake(store.sharing ? LONGEST_SHARED_SLEEP_MS : HOUR);
  }

  async #round(): Promise<void> {
    const { engine, store, clock } = this.parts;
    // A node that is draining is no primary, but on SQLite there is no other.
    if (store.sharing && !engine.isPrimary()) return;
    await this.#followChannels();
    if (this.#channels.length === 0) return;
    for (const chore of this.#chores) {
      // One that fails holds up no other.
      const dueAt = await chore().catch((error) => this.#failed(error));
      // The wall clock may jump meanwhile.
      if (dueAt !== undefined && dueAt !== NEVER) this.wake(Math.min(Math.max(0, dueAt - clock.now()), MINUTE));
    }
  }

  async #followChannels(): Promise<void> {
    const { engine, store, clock } = this.parts;
    const names = engine.channels.list().map(({ name }) => name);
    if (this.#channels.some((name) => !names.includes(name))) {
      await inTurn(store, (tables) => tables.alertMemory.forgetChannelsBut(names, clock.now()));
    }
    this.#channels = names;
  }

  #failed(error: unknown): undefined {
    const message = `Alerts are held up: ${messageOf(error)}`;
    if (message !== this.#lastError) this.parts.journal.error(message);
    this.#lastError = message;
    this.wake(AFTER_ERROR_MS);
  }
}
