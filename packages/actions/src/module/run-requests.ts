import { type AttemptContext, invalidAt, Name, Progress, quote, read, within } from "@belfry/model";
import type { BrowserLease, SharedBrowser } from "./browser/shared-browser.ts";
import type { Requests } from "./protocol.ts";

const MEDIA_TYPE = /^[\w.+-]{1,100}\/[\w.+-]{1,100}(;[ -~]{1,100})?$/;

/** Serves one attempt's `ctx`. Its place in the browser is given back when `over` fires. */
export function serveRequests(
  attempt: AttemptContext,
  browser: SharedBrowser,
  signals: { stopped: AbortSignal; over: AbortSignal },
): Requests {
  const { runId, services, settings, log } = attempt;
  let lease: BrowserLease | undefined;
  let unwritten: Progress | undefined;
  let writing = Promise.resolve();
  signals.over.addEventListener("abort", () => lease?.release());

  return {
    // Of the reports that come while one is being stored, only the latest is kept.
    progress(given) {
      const { percent, message } = within("ctx.progress", () => read(Progress, given));
      unwritten = { percent, message: message && attempt.mask(message) };
      const write = async () => {
        const progress = unwritten;
        unwritten = undefined;
        if (progress) await services.progress(runId, progress);
      };
      writing = writing.then(write, write);
      return writing;
    },

    async startJob(job, params) {
      const name = within("ctx.startJob", () => read(Name, job));
      const ids = await services.startJob(runId, name, params);
      log.note(`Started ${name}: ${ids.join(", ")}`);
      return ids;
    },

    async attach({ name, base64, contentType }) {
      if (typeof name !== "string") throw invalidAt("ctx.attach", `Expected a file's name, but found ${quote(name)}.`);
      const type = contentType ?? (await import("mime")).default.getType(name) ?? "application/octet-stream";
      if (!MEDIA_TYPE.test(type)) throw invalidAt("ctx.attach", `${quote(type)} is not a type such as text/csv.`);
      const content = Buffer.from(base64, "base64");
      await services.attach(runId, { name: attempt.mask(name), contentType: type, content });
    },

    async leaseBrowser() {
      lease?.release();
      lease = await browser.lease(settings, signals.stopped, (line) => log.note(line));
      if (signals.over.aborted) lease.release();
      return lease.access;
    },

    async restartBrowser() {
      lease?.release();
      await browser.restart(signals.stopped);
      log.note("The browser was closed. The next page starts a new one.");
    },
  };
}
