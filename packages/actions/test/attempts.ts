import { EventEmitter, once } from "node:events";
import { Action, read } from "@belfry/model";
import { createMasker } from "@belfry/template";
import { onTestFinished } from "vitest";
import { scopeWith } from "../../template/test/scope.ts";
import { createPerformer } from "../src/index.ts";

/** Its timers fire only when a test says so. */
function createSteppedClock() {
  const timers = new Set<{ delayMs: number; callback: () => void }>();
  const events = new EventEmitter();
  return {
    now: () => Date.parse("2027-01-31T07:00:00Z"),
    elapsed: () => 0,
    after(delayMs, callback) {
      const timer = { delayMs, callback };
      timers.add(timer);
      events.emit("set");
      return () => timers.delete(timer);
    },
    pending: () => timers.size,
    /** Waits until a timer of this length is set, and fires it. */
    async fire(delayMs) {
      const find = () => [...timers].find((timer) => timer.delayMs === delayMs);
      while (!find()) await once(events, "set");
      const timer = find();
      timers.delete(timer);
      timer.callback();
    },
  };
}

/** A performer, with as much of the engine's side as an attempt needs. */
export function setUp({ environment = { PATH: process.env.PATH }, commandDefaults = undefined } = {}) {
  const clock = createSteppedClock();
  const performer = createPerformer({ clock, environment, commandDefaults });
  const executions = [];
  onTestFinished(async () => {
    for (const execution of executions) execution.stop(true);
    await Promise.all(executions.map((execution) => execution.outcome));
    await performer.close();
  });
  const prepare = (action) => performer.prepare(read(Action, { type: action.url ? "http" : "command", ...action }));

  function start(action, { dryRun = false, debug = false, runId = "run-1", settings, ...values } = {}) {
    const prepared = prepare(action);
    const masker = createMasker(Object.values(values.secrets ?? {})).with(prepared.credentials);
    const events = new EventEmitter();
    const seen = { stdout: "", stderr: "", both: "", notes: [], trace: null };
    const execution = prepared.start({
      runId,
      scope: scopeWith({ ...values, run: { id: runId, ...values.run } }),
      settings,
      dryRun,
      debug,
      mask: (text) => masker.mask(text),
      hide() {},
      leaveTrace: (trace) => Object.assign(seen, { trace }),
      log: {
        write(stream, text) {
          seen[stream] += text;
          seen.both += text;
          events.emit("output");
        },
        note: (text) => seen.notes.push(masker.mask(text)),
        lastLines: (count) => seen.both.split("\n").filter(Boolean).slice(-count),
      },
    });
    executions.push(execution);
    async function printed(pattern) {
      while (!pattern.test(seen.both)) await once(events, "output");
      return pattern.exec(seen.both);
    }
    return { seen, printed, outcome: execution.outcome, stop: (atOnce) => execution.stop(atOnce) };
  }

  async function perform(action, options) {
    const { outcome, seen } = start(action, options);
    return { ...(await outcome), ...seen };
  }

  return { clock, prepare, start, perform };
}
