import type { Store } from "@belfry/store";
import type { Touched } from "../engine-api.ts";
import type { Step } from "../ledger.ts";

/** What one commit touched, as other nodes read it. `logs` are the runs, by number, that have new lines. */
export type Note = Touched & { logs: readonly number[] | "many" };

const MOST_NAMED = 100;
const EVERYTHING: Note = { jobs: "many", runs: "many", logs: "many", instance: true };

const named = <Item>(items: readonly Item[]) => (items.length > MOST_NAMED ? "many" : items);

/** Carries changes between nodes. A notice only prompts a read by sequence number, so a lost one loses nothing. */
export class Feed {
  private readonly seen = new Map<string, number>();
  private isReading = false;
  private mustReadAgain = false;

  constructor(
    private readonly store: Store,
    private readonly node: string,
    private readonly onNote: (note: Note) => void,
  ) {}

  async start(): Promise<void> {
    this.store.sharing?.onNotice((node) => node !== this.node && void this.read());
    await this.store.sharing?.listen();
    for (const { node, seq } of await this.store.changes.since(this.seen)) this.seen.set(node, seq);
    // Never below a number that the others may remember from an earlier node of this name.
    this.seen.set(this.node, Math.max(this.seen.get(this.node) ?? 0, (await this.store.nodes.clock()) * 100));
  }

  async write({ touched, tables }: Step): Promise<void> {
    const { jobs, runs, logs, instance } = touched;
    if (jobs.length === 0 && logs.length === 0 && !instance) return;
    // Counted before the commit: one that fails leaves a gap, and readers then take everything as changed.
    const seq = (this.seen.get(this.node) ?? 0) + 1;
    this.seen.set(this.node, seq);
    const note: Note = { jobs: named(jobs), runs: named(runs), logs: named(logs), instance };
    await tables.changes.note(this.node, seq, JSON.stringify(note));
  }

  async read(): Promise<void> {
    this.mustReadAgain = true;
    if (this.isReading) return;
    this.isReading = true;
    try {
      while (this.mustReadAgain) {
        this.mustReadAgain = false;
        for (const { node, seq, note } of await this.store.changes.since(this.seen)) {
          if (node === this.node) continue;
          const follows = seq === (this.seen.get(node) ?? 0) + 1;
          this.seen.set(node, seq);
          this.onNote(follows ? JSON.parse(note) : EVERYTHING);
        }
      }
    } catch {
      // The next heartbeat reads again, and raises the alarm if the database is gone.
    } finally {
      this.isReading = false;
    }
  }
}
