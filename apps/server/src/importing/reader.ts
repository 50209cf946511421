import { once } from "node:events";
import { Worker } from "node:worker_threads";
import type { Imported } from "@belfry/importers";
import { type Fault, Refusal, Secret } from "@belfry/model";
import type { Outlook, Question, Upcoming } from "./reading.ts";
import type { Order, Reply, Tasks } from "./tasks.ts";

const MAX_HEAP_MB = 1024;
// The build puts it beside this code.
const THREAD = new URL("./import-thread.js", import.meta.url);

/** Reads files, one order at a time, wherever `send` has them read. */
export class Reader {
  #lastOrder: Promise<unknown> = Promise.resolve();

  constructor(private readonly send: (order: Order) => Promise<Reply>) {}

  async read(input: Question): Promise<Imported> {
    const { secrets, ...imported } = await this.#ask({ task: "read", input });
    return { ...imported, secrets: new Map(secrets.map(({ name, value }) => [name, new Secret(value)])) };
  }

  upcoming(input: Outlook): Promise<Upcoming> {
    return this.#ask({ task: "upcoming", input });
  }

  /** The refusal of faults in Belfry's own format, with their lines and columns. */
  async locate(text: string, faults: Fault[]): Promise<Refusal> {
    return new Refusal("invalid", await this.#ask({ task: "locate", input: { text, faults } }), { faults });
  }

  async #ask<Given extends Order>(order: Given): Promise<ReturnType<Tasks[Given["task"]]>> {
    const send = () => this.send(order);
    const sent = this.#lastOrder.then(send, send);
    this.#lastOrder = sent;
    const reply = await sent;
    if ("json" in reply) return JSON.parse(reply.json);
    throw new Refusal(reply.refusal.kind, reply.refusal.message, reply.refusal.details);
  }
}

export type WithReader = <T>(work: (reader: Reader) => Promise<T>) => Promise<T>;

/** Reads in a thread of its own, so that no slot waits for a large file and an idle server holds no importer. */
export const withReaderThread: WithReader = async (work) => {
  let worker: Worker | undefined;
  async function send(order: Order): Promise<Reply> {
    worker ??= new Worker(THREAD, { resourceLimits: { maxOldGenerationSizeMb: MAX_HEAP_MB } });
    worker.postMessage(order);
    const [reply] = await once(worker, "message").catch((error) => {
      worker = undefined;
      if (error.code !== "ERR_WORKER_OUT_OF_MEMORY") throw error;
      throw new Refusal("invalid", `Reading the file takes more than ${MAX_HEAP_MB} MiB of memory. Split it.`);
    });
    return reply;
  }
  try {
    return await work(new Reader(send));
  } finally {
    void worker?.terminate();
  }
};
