import type { RunPages } from "../browser/run-pages.ts";
import type { Call, Order, Requests } from "../protocol.ts";
import type { Context } from "../public-types.ts";
import { note, report, watchSecrets } from "./reports.ts";

type Answer = Extract<Order, { type: "answer" }>;
type Result<Name extends keyof Requests> = Awaited<ReturnType<Requests[Name]>>;

let lastRequestId = 0;

/** A method's `ctx`, and what has to be wound up when the method is over. */
export class RunContext {
  readonly ctx: Context;
  readonly #stopping = new AbortController();
  readonly #unanswered = new Map<number, { answered: Promise<Answer>; take(answer: Answer): void }>();
  #pages: Promise<RunPages> | undefined;
  #screenshots: Promise<void> | undefined;
  #isOver = false;

  constructor(facts: Call["facts"], mostAttachmentBytes: number) {
    const { debug, info, warn, error } = console;
    this.ctx = {
      ...facts,
      secrets: watchSecrets(facts.secrets),
      signal: this.#stopping.signal,
      log: Object.assign((...values: unknown[]) => info(...values), { debug, info, warn, error }),
      progress: (progress: number | object, message?: string) =>
        this.#ask("progress", typeof progress === "number" ? { percent: progress, message } : progress),
      startJob: (job, params = {}) => this.#ask("startJob", job, params),
      attach: async (name, content, contentType) => {
        if (typeof content !== "string" && !(content instanceof Uint8Array)) {
          throw new TypeError("ctx.attach takes a file's name, and its content as a string or a Buffer.");
        }
        const bytes = Buffer.byteLength(content);
        if (bytes > mostAttachmentBytes) {
          throw new RangeError(`"${name}" has ${bytes} bytes; the most is ${mostAttachmentBytes}.`);
        }
        await this.#ask("attach", { name, contentType, base64: Buffer.from(content).toString("base64") });
      },
      page: async () => {
        this.#pages ??= this.#openPages();
        return (await this.#pages).newPage();
      },
      restartBrowser: async () => {
        await this.#closePages();
        await this.#ask("restartBrowser");
      },
    };
  }

  take(answer: Answer): void {
    this.#unanswered.get(answer.id)?.take(answer);
    this.#unanswered.delete(answer.id);
  }

  abort(reason: string): void {
    // At once, because the method may never come to an end.
    void this.#keepScreenshots();
    this.#stopping.abort(new DOMException(reason, "AbortError"));
  }

  async finish(hasFailed: boolean): Promise<void> {
    await (hasFailed ? this.#keepScreenshots() : this.#screenshots);
    await this.#closePages();
    // A method need not await its progress, files or starts.
    await Promise.all([...this.#unanswered.values()].map(({ answered }) => answered));
    this.#isOver = true;
  }

  async #ask<Name extends keyof Requests>(name: Name, ...args: Parameters<Requests[Name]>): Promise<Result<Name>> {
    if (this.#isOver) throw new Error(`The run ${this.ctx.run.id} has ended, so its ctx can no longer be used.`);
    const id = ++lastRequestId;
    report({ type: "request", id, name, args });
    const { promise: answered, resolve: take } = Promise.withResolvers<Answer>();
    this.#unanswered.set(id, { answered, take });
    const { value, refusal } = await answered;
    if (refusal !== undefined) throw new Error(refusal);
    return value as Result<Name>;
  }

  async #openPages(): Promise<RunPages> {
    const access = await this.#ask("leaseBrowser");
    return (await import("../browser/run-pages.ts")).openPages(access);
  }

  async #closePages(): Promise<void> {
    const pages = this.#pages;
    this.#pages = undefined;
    await (await pages?.catch(() => undefined))?.close();
  }

  #keepScreenshots(): Promise<void> {
    const keep = async () => {
      const pages = await this.#pages?.catch(() => undefined);
      for (const { name, content, contentType } of (await pages?.screenshots()) ?? []) {
        await this.ctx.attach(name, content, contentType);
      }
    };
    this.#screenshots ??= keep().catch((error) => note(`The screenshot could not be kept: ${error.message}`));
    return this.#screenshots;
  }
}
