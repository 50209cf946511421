import { type Clock, HOUR, messageOf, SECOND } from "@belfry/model";
import { LRUCache } from "lru-cache";
import { Call, type CallContext } from "../http/call.ts";
import { NO_HEADERS } from "../http/headers.ts";
import type { Network } from "../http/network.ts";
import { readTarget } from "../http/target.ts";
import { judgeZoneInfo } from "./zone-info.ts";

const FRESH_FOR_MS = HOUR;
/** A silent address must leave time for the next one, and for the call. */
const PATIENCE_MS = 8 * SECOND;

/** A look-up serves every run that waits for it, so it belongs to none. */
const UNLOGGED: CallContext = { runId: "", debug: false, mask: (text) => text, log: { note() {} } };

export interface Found {
  endpoint: string;
  /** Why it is the answer of an earlier look-up. */
  fault?: string;
}

/** Where the API of one instance is. */
export class Endpoint {
  #known: string | undefined;
  #freshUntil = Number.NEGATIVE_INFINITY;
  #pending: Promise<Found> | undefined;

  constructor(
    private readonly clock: Clock,
    private readonly lookUp: () => Promise<string>,
  ) {}

  async find(): Promise<Found> {
    if (this.#known && this.clock.elapsed() < this.#freshUntil) return { endpoint: this.#known };
    this.#pending ??= this.#refresh();
    return this.#pending;
  }

  /** The instance may have moved, so the next call asks again. */
  doubt(): void {
    this.#freshUntil = Number.NEGATIVE_INFINITY;
  }

  async #refresh(): Promise<Found> {
    try {
      this.#known = await this.lookUp();
      this.#freshUntil = this.clock.elapsed() + FRESH_FOR_MS;
      return { endpoint: this.#known };
    } catch (error) {
      if (!this.#known) throw error;
      return { endpoint: this.#known, fault: messageOf(error) };
    } finally {
      this.#pending = undefined;
    }
  }
}

export class Endpoints {
  readonly #endpoints = new LRUCache<string, Endpoint>({ max: 1000 });
  readonly #calls = new Set<Call>();
  #isClosed = false;

  constructor(private readonly network: Network) {}

  of(id: string, lookupUrls: readonly string[]): Endpoint {
    const key = `${id} ${lookupUrls.join(" ")}`;
    const endpoint = this.#endpoints.get(key) ?? new Endpoint(this.network.clock, () => this.#lookUp(id, lookupUrls));
    this.#endpoints.set(key, endpoint);
    return endpoint;
  }

  close(): void {
    this.#isClosed = true;
    for (const call of this.#calls) call.stop();
  }

  async #lookUp(id: string, lookupUrls: readonly string[]): Promise<string> {
    const faults: string[] = [];
    for (const base of lookupUrls) {
      if (this.#isClosed) break;
      const target = readTarget(`${base.replace(/\/$/, "")}/instances/${id}/zoneinfo`);
      const request = { method: "GET", target, headers: NO_HEADERS, body: undefined, ca: undefined, expect: undefined };
      const call = new Call(request, UNLOGGED, this.network, judgeZoneInfo);
      const cancel = this.network.clock.after(PATIENCE_MS, () => {
        call.onFailure(`No answer came within ${PATIENCE_MS / SECOND} seconds.`);
        call.stop();
      });
      this.#calls.add(call);
      const { succeeded, output, reason } = await call.outcome;
      this.#calls.delete(call);
      cancel();
      if (succeeded) return String(output);
      faults.push(`At ${target.origin}: ${reason}`);
    }
    throw new Error(`The instance "${id}" could not be looked up. ${faults.join(" ")}`);
  }
}
