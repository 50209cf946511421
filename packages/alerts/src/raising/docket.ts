import type { Notify } from "@belfry/model";
import type { AlertRow, OpenAlert, Route, Tables, WatchedJob } from "@belfry/store";
import type { AlertParts } from "../parts.ts";
import { plainText, shorten } from "../plain-text.ts";
import { routeOf } from "../routes.ts";
import { inTurn } from "../turn.ts";

const REASON_LENGTH = 1000;
/** An alert's number until the docket is written. */
const UNWRITTEN = 0;

export type RuledJob = WatchedJob & { rules: readonly Notify[] };
export type Happening = Pick<AlertRow, "kind" | "at" | "runId" | "reason">;
type Subject = { id: number | null; name: string };

export function rulesIn(notify: string | null, defaults: readonly Notify[]): readonly Notify[] {
  return notify === null ? defaults : JSON.parse(notify);
}

/** The alerts that one transaction raises. It knows who has been told what, and what is snoozed. */
export class Docket {
  readonly now: number;
  readonly #open = new Map<number | null, (OpenAlert & Partial<AlertRow>)[]>();
  #snoozed = new Set<number | null>();
  readonly #drafts: { row: AlertRow; opener: OpenAlert | undefined }[] = [];
  readonly #closed: OpenAlert[] = [];

  private constructor(
    private readonly parts: AlertParts,
    readonly tables: Tables,
  ) {
    this.now = parts.clock.now();
  }

  static raise<T>(parts: AlertParts, work: (docket: Docket) => Promise<T>): Promise<T> {
    return inTurn(parts.store, async (tables) => {
      const docket = new Docket(parts, tables);
      const result = await work(docket);
      await docket.#write();
      return result;
    });
  }

  /** Call it once, first. Answers with those of the jobs that still exist. */
  async load(jobIds: readonly number[]): Promise<ReadonlyMap<number, RuledJob>> {
    const { watched, alerts, snoozes } = this.tables;
    const defaults = this.parts.engine.settings.get().notify;
    for (const alert of await alerts.open(jobIds)) this.#openOf(alert.jobId).push(alert);
    this.#snoozed = await snoozes.among(jobIds, this.now);
    const jobs = await watched.jobs(jobIds);
    return new Map(jobs.map((job) => [job.id, { ...job, rules: rulesIn(job.notify, defaults) }]));
  }

  /** Tells of something that has no end to wait for. A route hears once of each `key`. */
  tell(subject: Subject, rule: Notify, happening: Happening, key: string): void {
    const state = this.#isSnoozed(subject) ? "snoozed" : "waiting";
    this.#draft(subject, routeOf(rule, happening.kind), happening, { state, once: `${happening.kind} ${key}` });
  }

  /** Tells of a trouble, unless the route knows of it. */
  open(job: Subject, rule: Notify, happening: Happening, { isNew = false, remind = false }): void {
    const route = routeOf(rule, happening.kind);
    const open = this.#openOf(job.id);
    const told = open.filter((alert) => alert.route === route.route && alert.kind === happening.kind);
    if (told.some(({ seq }) => !remind || seq === UNWRITTEN)) return;
    if (!this.#isSnoozed(job)) open.push(this.#draft(job, route, happening, { isOpen: 1 }));
    else if (isNew) this.#draft(job, route, happening, { state: "snoozed" });
  }

  /**
   * Ends a job's troubles, or those of one kind. With a `recovery`, each route that heard of them and knows of no
   * other is told, also during a snooze: it would otherwise wait for ever.
   */
  close(job: Subject, kind: AlertRow["kind"] | "all", recovery?: Omit<Happening, "kind">): void {
    const open = this.#openOf(job.id);
    const remaining = kind === "all" ? [] : open.filter((alert) => alert.kind !== kind);
    const routesDone = new Set(remaining.map(({ route }) => route));
    for (const alert of open.filter((it) => !remaining.includes(it))) {
      alert.isOpen = 0;
      this.#closed.push(alert);
      if (recovery && !routesDone.has(alert.route))
        this.#draft(job, alert, { ...recovery, kind: "recovered" }, {}, alert);
      routesDone.add(alert.route);
    }
    this.#open.set(job.id, remaining);
  }

  hasOpen(job: Subject, kind: AlertRow["kind"]): boolean {
    return this.#openOf(job.id).some((alert) => alert.kind === kind);
  }

  #openOf(jobId: number | null) {
    return this.#open.getOrInsert(jobId, []);
  }

  #isSnoozed({ id }: Subject): boolean {
    return this.#snoozed.has(null) || this.#snoozed.has(id);
  }

  #draft(subject: Subject, to: Route, happening: Happening, special: Partial<AlertRow>, opener?: OpenAlert): AlertRow {
    const row: AlertRow = {
      seq: UNWRITTEN,
      ...happening,
      reason: shorten(this.parts.engine.mask(plainText(happening.reason)), REASON_LENGTH),
      raisedAt: this.now,
      jobId: subject.id,
      subject: subject.name,
      route: to.route,
      channel: to.channel,
      recipients: to.recipients,
      state: "waiting",
      messageSeq: null,
      isOpen: 0,
      closes: null,
      once: null,
      ...special,
    };
    this.#drafts.push({ row, opener });
    return row;
  }

  async #write(): Promise<void> {
    const { alerts } = this.tables;
    if (this.#closed.length > 0) await alerts.close(this.#closed.map(({ seq }) => seq));
    if (this.#drafts.length === 0) return;
    const seqs = await alerts.reserveNumbers(this.#drafts.length);
    for (const [index, { row, opener }] of this.#drafts.entries()) {
      row.seq = seqs[index] ?? 0;
      row.closes = opener?.seq ?? null;
    }
    await alerts.add(this.#drafts.map(({ row }) => row));
  }
}
